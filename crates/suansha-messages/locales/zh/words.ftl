### The game's terms, and why the libraries refuse something. Every front end shows these,
### so none names a command-line option.
###
### Keep each { $variable }. Words that a user must type, such as renju or sgf, stay as they are.
### An error starts in lower case and has no full stop, as it may follow a colon.

## Punctuation between the parts of a message

between-sentences = {""}
between-clauses = ，
# Between things of one kind.
between-items = 、
# Between what failed and why.
between-causes = {": "}

## The game. $point is a point such as h8, and $foul one of the three fouls.

black = 黑方
white = 白方
rule-freestyle = 无禁手五子棋
rule-standard = 标准五子棋
rule-renju = 连珠（有禁手）
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
outcome-five = { $winner }胜：{ $stones } 连成五子
outcome-foul = 白方胜：黑方 { $point } 是{ $foul }禁手
outcome-full-board = 和棋：棋盘已满
outcome-passes = 和棋：双方连续停一手

## Kinds of win. Other messages take one as $kind, as in "there is no { $kind }".

mode-vcf = 连续冲四胜（VCF）
mode-vct = 连续进攻胜（VCT）
mode-full = 必胜

## Why a search ended early

limit-time = 时间用完
limit-nodes = 节点数用完
limit-depth = 达到深度上限
limit-memory = 内存用完
limit-interrupted = 搜索被中断
limit-candidates = 有希望的着法都已试过

## Refused words and moves. $text is what the user wrote, in quotation marks.

not-a-point = { $text } 不是坐标；请写列字母加行号，如 h8
unknown-rule = 未知规则 { $text }；可选 freestyle、standard 或 renju
unknown-colour = 未知颜色 { $text }；可选 black 或 white
unknown-mode = 未知模式 { $text }；可选 vcf、vct 或 full
unknown-level = 未知级别 { $text }；可选 1 到 8、max、kill 或 perfect
bad-board-size = 棋盘大小 { $size } 无效；应在 5 到 26 之间
point-off-board = { $point } 在 { $size }x{ $size } 棋盘之外
point-occupied = { $point } 已有棋子
point-foul = { $point } 是黑方的{ $foul }禁手
game-over = 对局已结束。{ $outcome }

## Networks and checkpoints. $cause is one of the six that follow the first two.

stored-bad-network = 不是可用的网络文件：{ $cause }
stored-bad-checkpoint = 不是本次搜索的检查点：{ $cause }
stored-other-kind = 这是其他类型的文件
stored-later-version = 它来自更新的版本
stored-damaged = 文件已损坏或不完整
stored-other-sizes = 各层的大小不符
stored-other-position = 它属于其他局面或规则
stored-too-large = 所需内存超过上限

## Opening rules. Black offers several fifth moves, and White picks one.

opening-unknown-rule = 未知开局规则 { $text }；可选 swap2、soosyrv-8 或 taraguchi-10
opening-no-centre = { $rule } 需要 9 路以上的奇数棋盘
opening-not-now = 开局的这一步没有此选项
opening-outside = { $point } 不在中心 { $side }x{ $side } 区域内
opening-bad-count = 打点数应在 1 到 8 之间
opening-repeated = { $point } 已经是打点
opening-symmetric = { $point } 与已有的打点 { $twin } 对称
opening-not-offered = { $point } 不是打点

## Places in a file

place-line = 第 { $line } 行
place-byte = 第 { $offset } 字节
place-game = 第 { $game } 局
place-move = 第 { $ply } 手
# $place is one or more of those.
problem-at = { $place }：{ $problem }

## Problems in a game record

# "The line" is a line of play, here and in the next.
record-bad-move = { $text } 不是 { $size }x{ $size } 棋盘上的点；该变化到此为止
record-bad-number = { $number } 既不是棋盘上的点，也不是下一手的序号；该变化到此为止
record-after-result = { $text } 出现在对局结果之后；请每局各写一行
record-open-bracket = { $text } 中的括号未在本行闭合
# The quoted line stays in English.
record-unclear-layout = 此行多于两手，与多数行不同；如为一局，请写在一行；如为多局，请加一行 "# one game a line"
record-bad-json = 此处不是习题集的 JSON
record-bad-size = 棋盘大小 { $text } 无效；应为 5 到 26 的正方形
record-unknown-rule = 规则 { $text } 不是 freestyle、standard 或 renju
record-skipped = 已跳过 { $text }
record-cut-off = 棋谱不完整；已保留此前的内容
record-bad-text = 部分文字不是有效的 { $encoding }
record-not-utf8 = 文件声明为 UTF-8，但内容不符；已按 { $encoding } 读取
record-bad-proof = 证明无效：{ $reason }
record-long-proof = 证明过大，无法完全展开；已略去部分变化
record-more-problems = 后面还有更多问题
record-too-large = 文件过大；上限为 { $mib } MiB、{ $games } 局、{ $items } 个着法和标注
record-no-game = 没有找到棋谱；支持 SGF、psq、RenLib、bdt、pos、sav、PlayOK、RenjuNet、习题集、着法列表和开局文件
record-bad-gzip = gzip 文件已损坏或不完整
record-bad-database = 数据库已损坏或不完整

## Formats and encodings

format-unknown = 未知格式 { $text }；可写出 sgf、psq、lib、pos、moves，或绘制 svg、png
encoding-unknown = 未知编码 { $text }；可用 utf-8、gbk、big5、shift_jis 或 windows-1251
format-read-only = { $format } 格式只能读取；可写出 sgf、psq、lib、pos 或 moves
format-wrong-size = { $format } 格式只支持 15x15 棋盘，而此棋盘为 { $size }x{ $size }
format-needs-setup = { $format } 格式只能记录黑白交替的着法，无法表示此摆子；请用 sgf

## Why a rule is suggested for a record that has none

clue-ends-with-foul = 对局的最后一手在连珠规则下是黑方禁手。
clue-ends-with-overline = 对局以长连结束，而长连在无禁手规则下获胜。
clue-play-after-overline = 出现长连后对局仍在继续，与标准五子棋相符。
clue-unpunished-foul = 黑方下出了连珠规则下的禁手，却未因此判负。
clue-board-size = 棋盘为 { $size }x{ $size }，而连珠使用 15x15 棋盘。
clue-central-opening = 开局前三手都在中央区域，与连珠对局相符。
clue-nothing = 棋谱中没有任何规则的迹象，而无禁手规则最简单。

## What a format could not keep. These are listed after "not kept in psq:".

loss-games = { $count } 局棋
loss-variations = { $count } 个变化
loss-moves = { $count } 手棋
loss-setup = 摆子（{ $count } 子已写成着法）
loss-comments = { $count } 条注释
loss-labels = { $count } 个文字标注
loss-marks = { $count } 个记号
loss-info = { $count } 项对局信息
loss-rule = 规则
loss-size = 棋盘大小
loss-characters = { $count } 段文字中编码无法表示的字符

## The checker's verdict on a proof. $line is a line of play.

check-valid = 有效
check-invalid = 无效：{ $flaw }
check-invalid-after = 无效：走到 { $line } 时，{ $flaw }
check-unfinished = 未检查完：{ $limit }
check-limit-work = 达到工作量上限
check-limit-size = 文本超过 { $mib } MiB
check-limit-stopped = 检查被中止
# $detail is the checker's own English.
check-syntax = 格式有误（{ $detail }）
check-game-over = 局面中已有五连
check-no-answer = 证明没有给出胜方的着法
check-occupied = 胜方的着点已有棋子
check-foul = 胜方的着法是禁手（{ $foul }）
check-defender-makes-five = 防守方先连成五子
check-missing-move = 轮到胜方，节点却写着 `-`
check-root-must-wait = 轮到负方，节点 0 的着法应为 `-`
check-missing-lemma = 缺少此处引用的引理

## Text that is no proof. $word is from the file, and $key starts a line of its header.

syntax-too-long = 文本超过 4 GiB
syntax-missing-header = 文本在 `{ $key }` 之前就结束了
syntax-wrong-header = 此处应为 `{ $key }`，却是 `{ $word }`
syntax-not-one-word = `{ $key }` 之后应只有一个词
syntax-unknown-version = 未知版本 `{ $word }`；证明支持版本 1 至 3
syntax-unknown-rule = `{ $word }` 不是 freestyle、standard 或 renju
syntax-bad-size = 棋盘大小应为 5 到 26，而不是 `{ $word }`
syntax-unknown-colour = `{ $word }` 不是 black 或 white
syntax-not-a-point = `{ $word }` 不是棋盘上的点
syntax-repeated-stone = 棋子 { $point } 重复出现
syntax-not-an-id = `{ $word }` 不是节点编号
syntax-repeated-node = 节点 `{ $word }` 定义了两次
syntax-undefined-node = 节点 `{ $word }` 没有定义
syntax-no-move = 节点没有着法
syntax-not-a-reply = `{ $word }` 不是“应手:编号”的形式
syntax-repeated-reply = 应手 `{ $word }` 重复出现

## A line of play that a proof does not follow. $ply counts its moves.

line-illegal = 变化的第 { $ply } 手：{ $cause }
line-ends-game = { $played } 之后对局已结束
line-leaves-proof = 变化的第 { $ply } 手是 { $played }，而证明在此没有着法
line-leaves-proof-for = 变化的第 { $ply } 手是 { $played }，而证明中是 { $planned }

## Why the attacker's move, $turn, starts no win

slip-foul = { $turn } 是{ $foul }禁手。
slip-loses = { $turn } 之后{ $defender }必胜：{ $line }
slip-no-four = { $turn } 不是冲四。
slip-no-threat = { $turn } 不是先手（之后没有连续冲四胜）。
slip-answered = { $turn } 可以防住。
# Follows one of the three above.
slip-refutation = { $defender }应 { $line } 之后，没有{ $kind }。

## Why a move does not solve a puzzle. $moves counts the attacker's moves.

objection-slower = { $point } 也能赢，但还有更快的胜法。
objection-other-kind = { $point } 也能赢，但此题要求只用连续冲四。
objection-answered = { $point } 不是 { $moves } 手{ $kind }：{ $defender }应 { $reply }。
objection-misses-task = { $point } 不是 { $moves } 手{ $kind }。
objection-unknown = 在限定时间内，{ $point } 之后没有找到必胜，但也未能排除。

## Marks in a game's review

mark-losing-move = 败着
mark-missed-win = 漏杀
mark-mistake = 错着（估计）
mark-inaccuracy = 缓着（估计）
role-five = 五连
role-straight-four = 活四
role-double-four = 四四
role-four-three = 四三
role-four = 冲四
role-double-three = 三三
role-three = 活三
role-quiet = 做棋
role-forced-block = 必挡
role-defence = 防守
finish-shape = 最后{ $winner }在 { $turn } 做成{ $shape }。
finish-foul = 黑棋挡不了最后的冲四，因为 { $point } 是禁手：{ $foul }。
objection-delays = { $point } 只是拖延：{ $defender }挡在 { $reply } 之后就防不住了。
objection-defence-unknown = 在限额内未能确定 { $point } 是否防得住。

## Files of puzzles

puzzle-file-no-header = 不是题库文件：没有 "suansha-puzzles 2" 这一行
puzzle-file-version = 题库格式版本为 { $version }；只支持版本 1–2
puzzle-file-line = 第 { $line } 行不是题目；格式为：规则 大小 模式 难度 手数 首着 先行方 黑子 白子

## Boards of knight-swap puzzles. A gap is an empty square, and a hole a missing one.

# $fault is one of those below.
knights-board-fault = 第 { $board } 个棋盘，第 { $line } 行：{ $fault }
knights-board-empty = 没有棋盘
knights-board-character = { $character } 不是格子；0 为白马，1 为黑马，. 为空位，# 为缺格
knights-board-too-large = 棋盘最多 { $most } 格（含缺格）
knights-board-width = 此行有 { $found } 格，应为 { $expected } 格
knights-board-height = 棋盘只有 { $found } 行，而目标有 { $expected } 行
knights-board-holes = 缺格的位置与目标不同
knights-board-pieces = 有 { $white } 个白马、{ $black } 个黑马、{ $gaps } 个空位，而目标有 { $goal_white } 个白马、{ $goal_black } 个黑马、{ $goal_gaps } 个空位
knights-board-count = 声明有 { $expected } 个棋盘，实际有 { $found } 个
knights-board-words = 棋盘的各行之间夹有文字
knights-board-margin = 棋盘边缘的空白可能是空位，也可能是留白；请用 . 表示空位
