### Why a call was refused. A $cause is another message.

api-unknown-call = 未知调用 { $name }；可用的调用有：{ $names }
api-bad-request = 请求无效：{ $cause }
api-negative-seconds = 搜索时间不能为负
api-bad-seconds = 搜索时间应在 0 到 { $most } 秒之间
api-bad-line = 变化的第 { $ply } 手：{ $cause }
api-forbidden = 开局规则不允许 { $action }
api-loser-moves-first = 只有轮到胜方行棋时才能询问第一手
api-proof-version = 证明只有版本 1 至 3，没有 { $version }
api-not-a-proof = 不是证明文件：{ $cause }
api-not-a-skeleton = 不是证明骨架：{ $cause }
api-other-skeleton = 该骨架适用于 full 模式下的这一局面：{ $position }
api-invalid-part = 该变化之后证明无效（{ $verdict }）
api-no-such-game = 文件中只有 { $count } 局
api-large-tree = 每局最多可打开 { $most } 手
api-not-a-tree = 节点不构成一棵树
api-other-encoding = { $warning }；可在“打开”中另选编码
api-no-such-puzzle = 没有第 { $number } 题；共有 { $count } 题
api-knights-goal = 目标：{ $cause }
api-knights-start = 起点：{ $cause }
api-knights-boards =
    { $count ->
        [0] 没有棋盘
       *[other] 起点有 { $count } 个棋盘，只能有一个
    }
api-illegal-jump = { $jump } 不是合法的跳法
api-rejected = 内部错误：检查器不接受求解器的证明（{ $cause }），因此不宣布必胜。请报告此局面：{ $position }
api-other-proof = 它属于其他局面或着法
api-no-book = 没有打开棋谱库
api-bad-book = 无法使用棋谱库：{ $cause }

## The server's refusals

http-busy = 同时进行的搜索太多，请重试
http-slow = 请求超时
http-large = 请求超过 { $limit }
http-crashed = 内部错误
http-unknown-host = 未知的主机名；请使用 suansha 给出的地址，或加 --allow-host
http-other-site = 不接受来自其他网站的请求
