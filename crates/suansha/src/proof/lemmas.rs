//! Version 3 of the text: a small tree over lemmas, which are proofs of later positions.

use super::write::InOrder;
use super::{Graph, Node, Proof};
use crate::{CanonicalKey, Colour, Move, Point, Position, Symmetry};
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::{self, Display};

/// A proof of more nodes is cut into lemmas, so that a checker holds no more than this at once.
/// Lemmas share no nodes, so cutting a smaller one would only make its text longer.
const LARGEST_LEMMA: usize = 4_000_000;

/// One proof of a text, whose root leaves the `cited` replies to others.
pub(super) struct Part {
    pub(super) proof: Proof,
    pub(super) cited: Vec<Move>,
}

/// The text of one step of a proof: `winner` plays `attack`, unless the loser is to move, and each
/// of `replies` leads to a lemma. The lemmas' own texts may follow it, in any order.
pub fn citing(
    position: &Position,
    winner: Colour,
    attack: Option<Point>,
    replies: &[Move],
) -> String {
    let mut graph = Graph::default();
    graph.push(attack, [], None);
    let proof = Proof { position: position.clone(), winner, graph, folded: false };
    InOrder { proof: &proof, version: 3, cited: replies }.to_string()
}

impl Proof {
    /// The text in format version 3, in which a large proof is cut into lemmas.
    pub fn version_3(&self) -> impl Display {
        self.in_lemmas(LARGEST_LEMMA)
    }

    /// The same, cut into lemmas of at most `most_nodes` wherever replies are listed.
    pub fn in_lemmas(&self, most_nodes: usize) -> impl Display {
        InLemmas { proof: self, most_nodes }
    }

    /// The position after the root's move and `reply`, unless a stone is in the way.
    fn after_reply(&self, reply: Move) -> Option<Position> {
        let mut position = self.position.clone();
        let attack = self.graph.nodes.first()?.attack.filter(|_| position.to_move() == self.winner);
        attack
            .map(Move::from)
            .into_iter()
            .chain([reply])
            .try_for_each(|it| position.play(it))
            .ok()?;
        (position.to_move() == self.winner).then_some(position)
    }

    /// The same proof, with the root's `replies` and `otherwise` in place of its own, and only the
    /// nodes that they lead to.
    fn with_root(mut self, replies: Vec<(Move, u32)>, otherwise: Option<u32>) -> Self {
        let root = self.graph.push(self.graph.nodes[0].attack, replies, otherwise);
        Self {
            folded: self.folded,
            ..self.part(&self.position, Some(Node::stored_at(&self, root)))
        }
    }
}

struct InLemmas<'a> {
    proof: &'a Proof,
    most_nodes: usize,
}

impl Display for InLemmas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.proof;
        if whole.node_count() <= self.most_nodes {
            return InOrder { proof: whole, version: 3, cited: &[] }.fmt(f);
        }
        let (mut queue, mut seen) = (VecDeque::from([(whole.position.clone(), 0)]), HashSet::new());
        while let Some((position, index)) = queue.pop_front() {
            let root = Node::stored_at(whole, index);
            let (mut proof, mut cited) = (whole.part(&position, Some(root)), Vec::new());
            if proof.node_count() > self.most_nodes {
                let (top, mut kept) = (&proof.graph.nodes[0], Vec::new());
                for ((reply, next), &copy) in root.replies().zip(proof.graph.replies(top)) {
                    // A small part is not worth a header, and shares much with its neighbours.
                    let is_large = || next.post_order().len() > self.most_nodes / 400;
                    match proof.after_reply(reply).filter(|_| is_large()) {
                        Some(lemma) => {
                            cited.push(reply);
                            if seen.insert(lemma.canonical().0) {
                                queue.push_back((lemma, next.index() as u32));
                            }
                        }
                        None => kept.push(copy),
                    }
                }
                let otherwise = top.otherwise;
                proof = proof.with_root(kept, otherwise);
            }
            InOrder { proof: &proof, version: 3, cited: &cited }.fmt(f)?;
        }
        Ok(())
    }
}

/// One graph for the first of `parts`. A reply whose lemma is missing gets no node.
pub(super) fn flatten(mut parts: Vec<Part>) -> Proof {
    if parts[0].cited.is_empty() {
        return parts.swap_remove(0).proof;
    }
    let top = &parts[0].proof;
    let lemmas = parts.iter().enumerate().filter(|(_, part)| part.proof.winner == top.winner);
    let keyed = |(index, part): (usize, &Part)| {
        let (key, symmetry) = part.proof.position.canonical();
        (key, (index, symmetry))
    };
    let (by_key, pool) = (lemmas.map(keyed).collect(), top.clone());
    let mut joiner = Joiner { parts: &parts, by_key, pool, copies: HashMap::new() };
    let mut replies = top.graph.replies(&top.graph.nodes[0]).to_vec();
    for &reply in &parts[0].cited {
        replies.extend(joiner.lemma(top, reply).map(|node| (reply, node)));
    }
    joiner.pool.with_root(replies, top.graph.nodes[0].otherwise)
}

struct Joiner<'a> {
    parts: &'a [Part],
    /// Each part's place, and the symmetry that gives its key.
    by_key: HashMap<CanonicalKey, (usize, Symmetry)>,
    pool: Proof,
    copies: HashMap<(usize, Symmetry), u32>,
}

impl Joiner<'_> {
    /// The node in the pool for the position after `reply` to the root of `citing`. Each call is for
    /// a position with more stones of the winner, so the board bounds the recursion.
    fn lemma(&mut self, citing: &Proof, reply: Move) -> Option<u32> {
        let (key, to_key) = citing.after_reply(reply)?.canonical();
        let &(index, its_to_key) = self.by_key.get(&key)?;
        let symmetry = its_to_key.then(to_key.inverse());
        if let Some(&copy) = self.copies.get(&(index, symmetry)) {
            return Some(copy);
        }
        let (part, size) = (&self.parts[index], citing.position.size());
        let proof = part.proof.mirrored(symmetry);
        let root =
            proof.root().filter(|root| root.attack().is_some())?.copy_into(&mut self.pool.graph);
        let root = self.pool.graph.nodes[root as usize].clone();
        let mut replies = self.pool.graph.replies(&root).to_vec();
        for image in proof.symmetries() {
            for reply in part.cited.iter().map(|&reply| symmetry.then(image).turn(reply, size)) {
                if replies.iter().all(|listed| listed.0 != reply) {
                    replies.extend(self.lemma(&proof, reply).map(|node| (reply, node)));
                }
            }
        }
        let copy = self.pool.graph.push(root.attack, replies, root.otherwise);
        self.copies.insert((index, symmetry), copy);
        Some(copy)
    }
}
