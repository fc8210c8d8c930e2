### What the `suansha` command prints.
###
### Keep each { $variable }, each --option, and the words that a user types, such as undo.
### $mover, $other, $attacker and the like are "Black" or "White". $kind is a kind of win, and $line
### a line of play; words.ftl has their words. $path is a file's name.

## Shared

# $option is the one that raises a limit.
with-option = { $text }（{ $option }）
points-and-more = { $shown } 及另外 { $more } 处
output-shared = - 与 --json 不能同时使用标准输出

## The key under a board

board-last-move = ( ) 上一手
board-foul = { $symbol } 禁手
# A fifth move that Black offers in an opening.
board-offer = { $symbol } 打点

## Files

file-cannot-read = 无法读取 { $path }
file-cannot-write = 无法写入 { $path }
file-too-large = { $path } 超过 { $mib } MiB 上限
file-is-input = { $path } 是正在读取的文件；请写入其他文件
# $one and $other are options.
file-named-twice = { $one } 与 { $other } 是同一个文件
file-read-only = { $path } 是只读文件；加 --force 可覆盖
file-not-ours = { $path } 已存在，且不是此命令生成的文件；加 --force 可覆盖
file-other-encoding = { $warning }；可用 --encoding 指定编码

## The position, or the games, that a command is given

position-file-and-setup = 文件和自由摆子只能选其一
position-past-end = --ply { $ply } 超出范围：第 { $game } 局只有 { $count } 手
position-no-mover = 自由摆子需要 --to-move black 或 --to-move white
position-opening-size = 有名称的开局只用于 15x15 棋盘
position-game-needs-file = --game 需要一个文件
source-no-such-game = { $path } 没有第 { $game } 局；--game 应在 1 到 { $count } 之间
source-other-size = { $path } 的棋盘是 { $stated }x{ $stated }，与 --size { $asked } 不符
source-first-game = { $path } 共有 { $count } 局；当前为第 1 局，可用 --game N 选择
source-skipped-moves = { $path }：第 { $game } 局在第 { $skipped } 手之后摆子；已跳过摆子之前的着法
# $reason is a whole sentence.
source-no-rule = { $path }：第 { $game } 局未注明规则；请用 --rule 指定 freestyle、standard 或 renju。{ $reason }建议使用 --rule { $rule }。
games-none-named = 请给出棋谱文件、文件夹或着法
games-skipped = 已跳过 { $path }
games-no-rule = 所有棋谱都未注明规则；请用 --rule 指定
games-none-found = { $paths } 中没有棋谱

## solve. $moves counts the winner's moves, and $time has its unit.

solve-working = 计算中
solve-writing = 正在写出证明
solve-win = { $mover }下 { $first } 获胜：{ $moves } 手必胜。
solve-win-second = 无论对方怎样下，{ $mover }都获胜：{ $moves } 手必胜。
solve-no-win-second = 对方应对正确时，{ $mover }没有{ $kind }。
solve-no-win = { $mover }没有{ $kind }。
solve-unknown = { $mover }是否有{ $kind }尚未确定：{ $limit }。
solve-line = 变化：{ $line }
solve-shorter-open = 受限制所阻，可能还有更短的胜法。
solve-winning-moves = 必胜点：{ $points }
solve-unknown-moves = 未确定的点：{ $points }
solve-effort = 搜索 { $nodes } 个节点，用时 { $time }。
solve-checked = 证明已通过检查，用时 { $time }。
solve-check-skipped = 此胜法未经检查（--no-check）。
solve-check-unfinished = 此胜法未检查完：检查达到上限或被中断。
solve-progress = 正在试 { $first }：已胜 { $beaten } 种应法，尚余 { $open } 种；{ $millions } M 节点
solve-progress-second = 已胜 { $beaten } 种下法，尚余 { $open } 种；{ $millions } M 节点
# Here $open lists moves.
solve-standing-second = 已证明 { $beaten } 种下法必败。至少还有这些未定：{ $open }
solve-standing = { $first } 之后已证明 { $beaten } 种应法必败。至少还有这些未定：{ $open }
solve-proof-written = 证明：{ $path }
solve-no-proof = 未写出证明：结论是 { $verdict }
solve-long-proof = 此证明过长，无法验证；--proof-version 3 没有这一限制
solve-proof-dir-alone = --proof-dir 用于 --batch；请用 --proof FILE
solve-checkpoint-mode = --checkpoint 用于 --mode full
solve-checkpoint-file = --checkpoint 需要文件，不能是 -

## solve --batch

batch-progress = { $rows } 行
batch-interrupted = 已中断，共输出 { $rows } 行
batch-bad-rows = { $rows } 行中有 { $bad } 行出错
batch-not-an-object = 每行必须是一个完整的 JSON 对象
batch-long-row = 该行超过 { $mib } MiB 上限
# "size" is a key of the row.
batch-bad-size = size { $value } 不是棋盘大小

## verify and extract. "The part" is the proof that extract writes.

verify-no-proofs = { $path } 中没有 .proof 文件
verify-progress = 已落子 { $millions } 百万
extract-unchecked = 已写出该部分，但它未必成立（{ $verdict }）
extract-rest-unchecked = 该部分有效；证明的其余部分未检查（可用 verify）
extract-rest-invalid = 该部分有效，但原证明无效（{ $verdict }）

## analyse, move and fouls

analyse-head = 深度 { $depth }，{ $nodes } 个局面，{ $seconds } 秒；以下为行棋方的估计
analyse-no-point = 没有可下的点
analyse-proven = （已证明：{ $winner }胜）
move-proven = { $turn }（{ $moves } 手必胜）
# "perfect" and "max" are levels.
move-no-proof = perfect 没有此局面的证明，按 max 级别行棋
fouls-none = 没有禁手。
fouls-other-rule = 没有禁手：只有连珠规则才有（--rule renju）。

## defend

defend-threat = { $other }有{ $kind }的威胁：{ $line }
defend-no-threat = { $other }没有{ $kind }的威胁。
defend-threat-unknown = { $other }是否有{ $kind }的威胁尚未确定。
defend-none = { $mover }无法防守。
defend-losing = 会输的点：{ $points }
defend-safe = 不会遭到{ $kind }的点：{ $points }
defend-defences = 防点：{ $points }
defend-delays = 只能拖延的冲四：{ $points }
defend-unsettled = 在限制内未能算清：{ $points }

## refute. $ply counts the moves of the line.

refute-bad-move = --line 的第 { $ply } 手
refute-holds = 这条线成立：{ $attacker }的每一手都保持{ $kind }。
refute-no-win = { $attacker }本来就没有{ $kind }。
refute-fails = 这条线在第 { $ply } 手不成立。
refute-better = { $attacker }的正解：{ $line }
refute-unsettled = 在限制内未能算清的手数：{ $plies }

## review: one move. Its SGF and its web page use these too.

review-place = 第 { $ply } 手，{ $mover } { $turn }
# These two stand in for a mark, such as "losing move".
review-already-lost = 已成败局
review-lost-by-now = 败于此手或更早
review-punishment = 此后{ $other }必胜：{ $line }
review-every-move-loses = 此时无论下在哪里都已必败。
review-no-defence-found = 没有找到防法；是否存在防法尚未确定。
review-missed = { $mover }本有必胜：{ $line }
review-better = 更好的着法：{ $points }
review-delays = 可以拖延的冲四：{ $points }
review-defence-open = 这样{ $other }没有{ $kind }；能否守住全局尚未确定。
review-win-open = { $turn } 不是{ $kind }；能否以其他方式取胜尚未确定。
review-move-unsettled = 在限制内未能算清。
review-swing = 估计（未经证明）：{ $mover }胜率由 { $before }% 变为 { $after }%。
review-no-return = 此后无法挽回。
review-unbeaten = 没有找到针对此手的必胜。

## review: the whole game. $place is "Move 12, White h8".

review-game = 对局
review-searched = { $rule }，共 { $moves } 手，按{ $kind }复盘。
review-advice-checked = 建议已用做棋和引擎核查。标有“估计”的记号不是证明。
review-skipped = 已跳过摆子之前的 { $skipped } 手。
review-interrupted = 本局的复盘被中断，结果不完整。
review-counts = 败着：{ $losing }。漏胜：{ $missed }。
review-lost-before = { $place }：此时败局已定。
review-no-return-at = { $place }：此后无法挽回。
review-unsettled = 在限制内未能算清的手数：{ $plies }
review-partial = 复盘不完整：已中断，{ $count } 局中完成了 { $done } 局。
review-estimate-counts = 按引擎估计，错着：{ $mistakes }；缓着：{ $inaccuracies }。
review-defence-unrefuted = 没有找到击破它的方法；能否救回这盘棋尚无定论。
review-step = { $turn }（{ $role }）
review-left-book = 对局在第 { $ply } 手脱谱。
review-player = 棋手
review-player-games = 对局
review-player-losing = 败着
review-player-missed = 漏胜
review-player-mistakes = 错着（估计）
review-player-commonest = 最常见的失误
error-overlooked-fours = 放过对方的连续冲四
error-overlooked-threats = 放过对方的连续进攻
error-overlooked-quiet = 放过对方的做棋
error-foul = 被抓禁手
error-missed-fours = 漏掉连续冲四胜
error-missed-threats = 漏掉连续进攻胜
error-position = 形势判断有误
report-continued = 第 { $first } 至 { $last } 手

## review --html: headings and captions. They are plain text, not HTML.

report-title = 复盘报告
report-moves = 手数
report-mistakes = 失误
report-unsettled = 未算清
report-key-unsettled = 未算清
report-chances = 黑方每手之后的胜率：引擎的估计，不是证明
report-played = △ 实战
report-better = ○ 更好
report-delay = □ 拖延的冲四
report-punishment = { $winner }的胜法
report-missed = { $mover }错过的胜法
report-no-return = 此后无法挽回

## puzzles

puzzles-headline = 第 { $number } 题，难度 { $grade }，{ $rule }：{ $mover }先行，{ $moves } 手{ $kind }
puzzles-none = 没有符合条件的题目
puzzles-commands = 请输入坐标（如 h8），或：hint 提示、solution 答案、undo 悔棋、board 棋盘、next 下一题、quit 退出。
puzzles-right = 正确。{ $defender }应 { $reply }。
puzzles-solved = 解题成功。
puzzles-taken-back = 已收回 { $point }，请再试；输入 board 显示局面。
puzzles-hint = 试试 { $turn }。
puzzles-solution = 答案：{ $line }
puzzles-no-win-found = 在限制内没有找到必胜（--time）
puzzles-mined = 共 { $games } 局，找到 { $count } 题。
puzzles-headline-defend = 第 { $number } 题，{ $grade } 级，{ $rule }：{ $mover } 须防住所有连续进攻
puzzles-source = 出自 { $place }
puzzles-source-move = 第 { $ply } 手
puzzles-bad-name = 请从中选择：{ $names }
sheet-title = 练习题
sheet-answers = 答案
sheet-task-win = { $mover }先胜：{ $moves } 步{ $kind }
sheet-task-defend = { $mover }先防守
sheet-caption = { $rule }，{ $grade } 级
sheet-written = 题数：{ $count }。已写入 { $path }。
# Keep this to one line: it also ends the file of puzzles.
puzzles-partial = 题目不完整：已中断，{ $games } 局中完成了 { $done } 局。

## play

play-input-shared = play 从标准输入读取着法，所以 { $argument } 不能是 -
play-welcome = { $rule }，{ $size }x{ $size }，你是{ $you }。
play-goal-freestyle = 目标：五子或更多连成一线。
play-goal-standard = 目标：恰好五子连成一线。
play-goal-renju = 目标：五子连成一线。黑方不得下三三、四四或长连。
play-commands = 请输入坐标（如 { $centre }），或 undo 悔棋、hint 提示、save 保存、resign 认输、help 帮助。
play-help =
    {"  "}h8                   在 h 列第 8 行落子
    {"  "}undo    悔棋         收回你的上一手和电脑的应手
    {"  "}hint    提示         问电脑会怎么下
    {"  "}save    保存 [文件]  保存对局；save! 会覆盖已有文件
    {"  "}board   棋盘         重新显示棋盘
    {"  "}pass    停一手       放弃这一手
    {"  "}resign  认输         认输并结束对局
    {"  "}quit    退出         不分胜负，直接退出
# "> " follows each of these three prompts.
play-prompt = 请落子（{ $you }）
play-opening-prompt = 开局
play-end-prompt = save 保存，undo 悔棋，回车退出
play-thinking = 思考中
play-plays = { $side }下 { $turn }。
play-passes = { $side }停一手。
play-hint = 提示：{ $hint }
# $result is a game's outcome, or one of the next two.
play-result = { $result }。
play-resigns = { $winner }胜：{ $loser }认输
play-unfinished = 对局未完
play-moves = 棋谱：{ $moves }
play-over = 对局已结束
play-nothing-to-undo = 没有可以悔的棋
play-long-line = 这一行太长
play-one-move = 一次只能下一手
play-not-a-command = { $text } 不是坐标或命令；请输入列和行（如 h8），或输入 help

## play: saved games. $key is the SGF property that holds the colour, level and opening.

play-saved = 已保存到 { $path }（SGF）
play-save-needs-file = 请给出文件名
play-save-exists = { $path } 已存在；要覆盖请输入 save! { $path }
play-stones-only = 仅按棋子继续，不使用已保存的执子颜色、级别和开局：{ $cause }
saved-game-lacks = { $key } 缺少 { $name }
saved-game-version = { $key } 的版本是 { $found }，本程序只能读取版本 { $known }
saved-game-misfit = { $key } 中的开局与着法不符

## play: opening rules

play-opening-start = --opening 只能从空棋盘开始，或继续按同一开局规则保存的对局
play-seat-alone = --seat 需要 --opening，或按开局规则保存的对局
play-under-opening = { $rule }，{ $size }x{ $size }。
play-swap2 = Swap2 开局：一方摆黑、白、黑三子；另一方选择执黑或执白，或再加两子，由对方选择。
play-soosyrv =
    索索夫-8 开局：一方摆三子，另一方可交换。白方下第 4 手并声明打点数，黑方可交换。
    黑方按此数给出第 5 手打点，白方保留一个。
play-taraguchi =
    塔拉山口-10 开局：前五手下在逐步扩大的中心区域内，每手之后对方可交换。
    第 4 手之后，黑方也可以给出十个第 5 手打点，白方保留一个。
play-opening-over = 开局结束。
play-too-many-answers = 输入的比这一轮需要的多

## play: what the player is asked in an opening

ask-stone = 请下第 { $number } 手（{ $colour }），位置不限。
ask-stone-centre = 请下第 { $number } 手（{ $colour }），下在天元 { $centre }。
ask-stone-within = 请下第 { $number } 手（{ $colour }），下在中心 { $side }x{ $side } 区域内（{ $low } 到 { $high }）。
# One of these two comes before each of the three that follow them.
ask-next-mover = 下一手轮到{ $next }。
ask-fifth-moves = 黑方须给出 { $count } 个打点。
ask-colour = 请选择：black 执黑，white 执白。
ask-colour-or-two = 请选择：black 执黑，white 执白，或 two 加两子，由电脑选择。
ask-colour-or-ten = 请选择：black 执黑，white 执白，或 ten 十打（执黑并给出十个打点）。
ask-count = 请声明第 5 手的打点数（1 到 8）。
ask-offers = 请给出第 5 手打点（还差 { $left } 个），不能互相对称。
ask-pick = 请保留黑方的一个打点：{ $offers }。
ask-again = 现在不能这样输入。{ $question }

## play: what the computer did in an opening. $steps is one or more of the phrases below.

computer-did = 电脑{ $steps }。
computer-then = { $first }，{ $next }
computer-places = 下 { $points }
computer-offers = 打点 { $points }
computer-takes-black = 执黑
computer-takes-white = 执白
computer-adds-two = 加两子
computer-offers-ten = 不交换，选择十打
computer-counts = 声明 { $count } 个打点

## knights

knights-goal = 目标
knights-type-rows = 请逐行输入棋盘，然后结束输入（Ctrl-D；Windows 上为 Ctrl-Z）
# Here $path lists the jumps.
knights-solved = { $moves } 步：{ $path }
knights-at-goal = 0 步：已是目标局面。
knights-no-solution = 无解。
knights-unknown = 未知：{ $limit }
knights-census-alone = census 不接受棋盘文件和轮流走子；请用 --goal 指定目标
# Over two columns, 8 and 12 wide, that are aligned to the right.
knights-census-head = {"    "}距离       局面数
knights-census-total = { $all } 个局面中有 { $reached } 个可以到达目标。

## convert

convert-nothing = 请给出要转换的文件或着法
convert-not-text = { $format } 不是文本；请用 -o 指定文件
convert-losses = { $format } 格式未能保留：{ $losses }
# One of those $losses.
convert-lost-games = { $count } 局棋（可用 --game 选择）

## serve. Leave a space after $url, so that a terminal's link ends there.

serve-started = 服务已启动，按 Ctrl-C 结束
serve-open-it = 请在浏览器中打开此地址
serve-no-password = 能访问本机的人都可以使用此应用；它没有密码
serve-port-busy = 端口 { $port } 已被占用；若 suansha 已在运行，请打开 { $url } ，否则请用 --port 另选端口
serve-cannot-listen = 无法监听 { $address }：{ $cause }

## call and bench

call-input-shared = 请求与 --attach 不能同时使用标准输入
call-not-text = 结果不是文本；请把标准输出重定向到文件
bench-result = 签名 { $nodes }，每秒 { $speed } 个局面

## openings, fifths and balance

opening-named = 开局：{ $name }。
result-proven = { $winner }胜（已证明）
result-open = 未定
openings-fourths = （{ $total } 个主要第四手中已判定 { $count } 个）
fifths-wins = 已证明{ $mover }胜：
fifths-open = 未经证明，附引擎估计的{ $mover }胜率：
fifths-rest = 其余未经证明的着法 { $count } 个，胜率不超过 { $percent }%。
fifths-losses = 已证明必败：{ $points }
balance-found = { $points }：引擎估计此后{ $mover }胜率为 { $percent }%。

## book. A $result is result-proven or result-open, and a $claim is book-wins or book-draw.

book-added = 新增对局 { $games } 局，定式局面 { $positions } 个，注释与标记 { $notes } 条，证明 { $proofs } 份。
book-disputes = 被证明推翻的结论：{ $count } 条。可用 book check 列出。
book-skipped-entries = { $path }：已跳过其他棋盘或规则的条目 { $count } 个
book-other-boards = 棋谱库中没有这一规则和棋盘的内容；其中有 { $boards }
book-head = 轮到{ $mover }：{ $result }。对局 { $games } 局。
book-wins = { $winner }胜
book-draw = 和棋
book-claim = 文件声称：{ $claim }
book-refuted-claim = 文件声称（已被证明推翻）：{ $claim }
book-estimate = 估计 { $percent }%
book-score = { $games } 局（黑胜 { $black_wins }，和 { $draws }，白胜 { $white_wins }）
book-no-moves = 棋谱库中没有此局面的着法。
book-games = 共 { $count } 局。
book-grown = 新增证明 { $proofs } 份，估值 { $estimates } 个。
book-result = 此局面：{ $result }。
book-checked = 通过检查的已证明局面 { $valid } 个，未通过 { $failed } 个。
book-dispute = { $position }：文件声称“{ $claim }”，但已证明{ $winner }胜
book-export-format = { $path } 须以 .lib、.sgf、.db 或 .proof 结尾
book-choose-board = 该文件只能容纳一种规则和棋盘；请选择 { $boards } 之一
book-no-proof = 棋谱库中没有此局面的证明；可用 book grow 寻找
book-lost-entries = 已略去双方子数不合轮流落子的局面 { $count } 个
book-exported = 已写入：{ $path }
