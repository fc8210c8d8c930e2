//! The game tree.

use crate::{
    Note,
    note::PackedNote,
    ring::{EMPTY, Rings},
};
use suansha::{Colour, Game, Move, Position, Rule};

/// A node of a [`Record`]. Using it with another record gives nonsense or panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The node before the first move.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    children: u32,
    notes: u32,
    turn: Option<(Colour, Move)>,
}

/// One game or library: a tree of moves with notes. A node's first child continues its main line.
///
/// Moves are kept as the file has them, legal or not; [`replay`](Self::replay) applies the rules.
#[derive(Clone, Debug)]
pub struct Record {
    size: usize,
    rule: Option<Rule>,
    nodes: Rings<Node>,
    notes: Rings<PackedNote>,
    text: String,
}

impl Record {
    /// A record of a game that starts from `start`, whose stones become set-up stones.
    pub fn new(start: &Position) -> Self {
        let mut record = Self { rule: Some(start.rule()), ..Self::blank(start.size()) };
        for colour in [Colour::Black, Colour::White] {
            for stone in start.stones(colour) {
                record.annotate(NodeId::ROOT, Note::Stone(stone, Some(colour)));
            }
        }
        if record.notes.len() > 0 || start.to_move() == Colour::White {
            record.annotate(NodeId::ROOT, Note::ToMove(start.to_move()));
        }
        record
    }

    /// A record whose main line is `game`.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::new(game.start());
        record.add_line(NodeId::ROOT, game.start().to_move(), game.moves().iter().copied());
        record
    }

    /// `size` must be in [`Position::SIZES`].
    pub(crate) fn blank(size: usize) -> Self {
        let mut nodes = Rings::new();
        nodes.append(EMPTY, Node { parent: EMPTY, children: EMPTY, notes: EMPTY, turn: None });
        Self { size, rule: None, nodes, notes: Rings::new(), text: String::new() }
    }

    /// The number of rows, and of columns.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The rule, if the file states or implies one.
    pub const fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// Names the rule, or with `None` leaves it open.
    pub fn set_rule(&mut self, rule: impl Into<Option<Rule>>) {
        self.rule = rule.into();
    }

    /// A record of just the line that leads to `node`, with its notes.
    #[must_use]
    pub fn up_to(&self, node: NodeId) -> Self {
        let mut line = Self { rule: self.rule, ..Self::blank(self.size) };
        let mut copy = NodeId::ROOT;
        for original in self.path(node) {
            if original != NodeId::ROOT {
                copy = line.add_node(copy);
            }
            line.nodes[copy.0].turn = self.turn(original);
            self.notes(original).for_each(|note| line.annotate(copy, note));
        }
        // Whose turn it is may have shown only in the move that is cut off.
        let next = self.line_from(node).skip(1).find_map(|next| self.turn(next));
        let shown = || line.replay(copy, Rule::Standard).game.position().to_move();
        if let Some((colour, _)) =
            next.filter(|&(colour, _)| line.turn(copy).is_none() && colour != shown())
        {
            line.annotate(copy, Note::ToMove(colour));
        }
        line
    }

    /// The node's move and who plays it. The root has none, nor has a node that only holds notes.
    pub fn turn(&self, node: NodeId) -> Option<(Colour, Move)> {
        self.nodes[node.0].turn
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| NodeId(self.nodes[node.0].parent))
    }

    /// The nodes that may follow this one, main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.nodes.indices(self.nodes[node.0].children).map(NodeId)
    }

    /// The next alternative to this node.
    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.after(node.0, self.nodes[self.parent(node)?.0].children).map(NodeId)
    }

    /// Every node, each before its children and they before its next sibling.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&node| {
            let next_branch = || self.ancestors(node).find_map(|above| self.next_sibling(above));
            self.children(node).next().or_else(next_branch)
        })
    }

    /// The nodes from the root down to `node`, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestors(node).collect();
        path.reverse();
        path
    }

    /// The nodes of the main line, from the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.main_line().filter_map(|node| Some(self.turn(node)?.1))
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The main line's last node after `ply` moves, if it has that many.
    pub fn node_at(&self, ply: usize) -> Option<NodeId> {
        let plies = self.main_line().scan(0, |played, node| {
            *played += usize::from(self.turn(node).is_some());
            (*played <= ply).then_some((node, *played))
        });
        plies.last().filter(|&(_, played)| played == ply).map(|(node, _)| node)
    }

    /// The number of moves in the whole tree, passes included.
    pub fn move_count(&self) -> usize {
        (0..self.nodes.len() as u32).filter(|&index| self.nodes[index].turn.is_some()).count()
    }

    /// Adds a move after `parent`, as its last variation.
    pub fn add_move(&mut self, parent: NodeId, colour: Colour, turn: impl Into<Move>) -> NodeId {
        let node = self.add_node(parent);
        self.set_turn(node, colour, turn.into());
        node
    }

    /// Adds a new variation after `parent`, with colours alternating from `first`, and returns
    /// its last node.
    pub fn add_line(
        &mut self,
        parent: NodeId,
        first: Colour,
        moves: impl IntoIterator<Item = impl Into<Move>>,
    ) -> NodeId {
        let turns = [first, first.opponent()].into_iter().cycle().zip(moves);
        turns.fold(parent, |node, (colour, turn)| self.add_move(node, colour, turn))
    }

    /// The node's notes, in the order they were added.
    pub fn notes(&self, node: NodeId) -> impl Iterator<Item = Note<'_>> {
        let indices = self.notes.indices(self.nodes[node.0].notes);
        indices.map(|index| self.notes[index].unpack(&self.text))
    }

    /// The node's comments, each starting a new line.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        let text = |note| if let Note::Comment(text) = note { Some(text) } else { None };
        let comments: Vec<_> = self.notes(node).filter_map(text).collect();
        (!comments.is_empty()).then(|| comments.join("\n"))
    }

    /// Adds a note. Control characters in its text are dropped.
    pub fn annotate(&mut self, node: NodeId, note: Note<'_>) {
        let notes = &mut self.nodes[node.0].notes;
        *notes = self.notes.append(*notes, PackedNote::pack(note, &mut self.text));
    }

    /// Replaces the node's comments with `text`, or with none if it is empty.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let old = std::mem::replace(&mut self.nodes[node.0].notes, EMPTY);
        for index in Vec::from_iter(self.notes.indices(old)) {
            if !matches!(self.notes[index].unpack(&self.text), Note::Comment(_)) {
                let notes = &mut self.nodes[node.0].notes;
                *notes = self.notes.append(*notes, self.notes[index]);
            }
        }
        if !text.is_empty() {
            self.annotate(node, Note::Comment(text));
        }
    }

    /// The value of a [`Note::Property`] of the node.
    pub fn property(&self, node: NodeId, key: &str) -> Option<&str> {
        self.notes(node).find_map(|note| match note {
            Note::Property(found, value) if found == key => Some(value),
            _ => None,
        })
    }

    /// Adds a [`Note::Property`] to the node, or changes the value that it has.
    pub fn set_property(&mut self, node: NodeId, key: &str, value: &str) {
        let has_key = |&index: &u32| matches!(self.notes[index].unpack(&self.text), Note::Property(found, _) if found == key);
        let note = Note::Property(key, value);
        let existing = self.notes.indices(self.nodes[node.0].notes).find(has_key);
        match existing {
            Some(index) => self.notes[index] = PackedNote::pack(note, &mut self.text),
            None => self.annotate(node, note),
        }
    }

    pub(crate) fn add_node(&mut self, parent: NodeId) -> NodeId {
        let node = Node { parent: parent.0, children: EMPTY, notes: EMPTY, turn: None };
        let index = self.nodes.append(self.nodes[parent.0].children, node);
        self.nodes[parent.0].children = index;
        NodeId(index)
    }

    pub(crate) fn set_turn(&mut self, node: NodeId, colour: Colour, turn: Move) {
        self.nodes[node.0].turn = Some((colour, turn));
    }

    /// `node`, its parent, and so on up to the root.
    pub(crate) fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// `node`, its first child, and so on.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.children(node).next())
    }

    /// The number of nodes and notes, which is what a record's memory depends on.
    pub(crate) fn item_count(&self) -> usize {
        self.nodes.len() + self.notes.len()
    }
}
