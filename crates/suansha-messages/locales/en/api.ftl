### Why a call was refused. A $cause is another message.

api-unknown-call = unknown call { $name }; the calls are: { $names }
api-bad-request = bad request: { $cause }
api-negative-seconds = a search cannot take a negative time
api-bad-seconds = a search takes from 0 to { $most } s
api-bad-line = move { $ply } of the line: { $cause }
api-forbidden = the opening rule forbids { $action }
api-loser-moves-first = first moves can be asked about only where the winner is to move
api-proof-version = proofs have the versions 1 to 3, not { $version }
api-not-a-proof = not a proof: { $cause }
api-not-a-skeleton = not a skeleton: { $cause }
api-other-skeleton = the skeleton is for mode full in this position: { $position }
api-invalid-part = the proof is not valid after that line ({ $verdict })
api-no-such-game =
    the file holds { $count ->
        [one] one game
       *[other] { $count } games
    }
api-large-tree = the app opens up to { $most } moves a game
api-not-a-tree = the nodes do not form a tree
# "Open" is the app's dialog for files.
api-other-encoding = { $warning }; another encoding can be chosen under Open
api-no-such-puzzle = there is no puzzle { $number }; there are { $count }
api-knights-goal = the goal: { $cause }
api-knights-start = the start: { $cause }
api-knights-boards =
    { $count ->
        [0] there is no board
       *[other] the start has { $count } boards; give one
    }
api-illegal-jump = { $jump } is not a legal jump
# $position is a list of command-line options.
api-rejected = internal error: the checker rejected the solver's proof ({ $cause }), so no win is claimed. Please report this position: { $position }
api-other-proof = it is of another position or move
api-no-book = no book is open
api-bad-book = the book cannot be used: { $cause }

## The server's refusals

http-busy = too many searches are running; try again
http-slow = the request took too long
http-large = the request is over { $limit }
http-crashed = internal error
http-unknown-host = unknown host name; use the address that suansha printed, or --allow-host
http-other-site = requests from other sites are refused
