### `--help`, the manual page and usage errors.
###
### help-COMMAND says what a command does, and help-COMMAND-notes ends its page. An option's text is
### help-COMMAND--OPTION if there is one, else help-any--OPTION. Variables such as { $memory } are the
### program's defaults. Commands, options and their values stay as they are typed. Write a brace as {"{"}.

## Headings

usage-heading = 用法：
help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-output = 输出
help-heading-position = 局面
help-heading-limits = 限制（对每个局面）
help-heading-computer = 电脑
help-heading-analysis = 分析
# These two follow an option's text.
usage-default = [默认：{ $value }]
usage-possible-values = [可选：{ $values }]

## Usage errors. $argument is as the help shows it, such as --time <SECONDS>.

usage-unknown-command = 没有命令 '{ $command }'
usage-no-command = 需要一个命令：{ $commands }
usage-unknown-argument = 无法识别参数 '{ $argument }'
usage-similar = { $problem }；是否想输入 { $similar }？
usage-missing = 缺少必需的参数：{ $arguments }
usage-repeated = 参数 '{ $argument }' 不能重复使用
usage-conflict = 参数 '{ $argument }' 不能与 { $other } 同时使用
usage-no-value = '{ $argument }' 需要一个值
usage-extra-value = '{ $argument }' 不接受值 '{ $value }'
usage-not-utf8 = 有参数不是有效的 UTF-8
# $cause is one of those below.
usage-invalid-value = '{ $argument }' 的值 '{ $value }' 无效：{ $cause }
usage-choose = 可选 { $values }
usage-seconds = 请写秒数，如 10 或 0.5
usage-range = 请写 { $least } 到 { $most } 之间的整数
usage-whole-number = 请写非负整数
usage-large-number = 数字过大
usage-address = 请写 IP 地址，如 127.0.0.1

## The manual page: headings, and the exit statuses

man-name = 名称
man-synopsis = 概要
man-exit-status = 退出状态
man-answered = 已给出回答，无论结论如何。
man-failed = 证明无效，或批量输入中有出错的行。
man-bad-usage = 用法有误，或无法读取输入。
man-internal-error = 求解器找到的胜法未通过检查。这是程序的缺陷，请报告。
man-interrupted = 被 Ctrl-C 中止。

## Options of several commands

help-any--help = 显示帮助
help-any--version = 显示版本
help-any--json = 每行输出一个 JSON 对象
help-any--lang = 提示信息的语言 [默认：系统语言]
help-any--force = 即使文件只读，或不是此命令生成的那类文件，也覆盖它
help-any--mode = 哪些胜法算数：vcf（只用冲四）、vct（冲四和活三）或 full（包括非先手着法）
help-any--position = 着法（黑先，如 h8i9j10），可以开局名称开头（如 "花月 g7"）；或棋谱文件；- 表示标准输入 [默认：空棋盘]
help-any--rule = freestyle（无禁手）、standard（标准）或 renju（连珠）[默认：按棋谱；直接输入的着法为 freestyle]
help-any--size = 棋盘大小，5 到 26 [默认：按棋谱，否则为 { $size }]
help-any--ply = 只取主线的前 N 手 [默认：全部]
help-any--game = 文件中的第几局，从 1 起
help-any--encoding = 文件的文字编码，如 gbk、big5 或 shift_jis [默认：按文件声明，否则自动识别]
help-any--black = 自由摆子时的黑子
help-any--white = 自由摆子时的白子
help-any--to-move = 自由摆子时的行棋方：black 或 white
help-any--time = 搜索的秒数 [默认：{ $solving_seconds }；给出 --nodes 时不限时]
help-any--nodes = 搜索的局面数；单线程时结果可完全重现
help-any--depth = 最多找多长的胜法，按胜方到连五为止的手数计
help-any--memory = 搜索可用的内存 [默认：{ $memory }]
help-any--threads = 搜索的线程数 [默认：1]
help-any--level = 棋力：1（最弱）到 8、max、kill 或 perfect [默认：按已保存的对局，否则为 { $level }]
help-any--seed = 固定它在同等着法中的选择 [默认：随机；给出 --nodes 时为 0]
help-any--weights = 自己训练的网络 [默认：自带的网络]
help-any--book = 使用该棋谱库中的证明；可用 suansha book 建立

## suansha

help-suansha = 五子棋与连珠的对弈、算杀和研究工具。每个必胜结论都附有证明
help-suansha-notes =
    示例：
      suansha serve                         在浏览器中对弈和研究
      suansha play                          与电脑下五子棋
      suansha play --rule renju --colour white
      suansha solve h8a1i8a15g9o1g10o15 --proof win.proof
      suansha verify win.proof
      suansha knights --example guarini --show
      suansha fouls --rule renju f8a1g8a3h9a5h10a7
help-help = 显示本帮助，或指定命令的帮助

## serve

help-serve = 在浏览器中打开应用
help-serve--port = 监听的端口；0 表示任选空闲端口
help-serve--no-open = 不打开浏览器
help-serve--host = 监听的 IP 地址
help-serve--allow-host = 除 localhost 外，浏览器可用来访问服务的主机名
help-serve--threads = 每次搜索的线程数
help-serve-notes =
    浏览器按地址保存对局，因此要用同一端口才能找回它们。

    示例：
      suansha serve
      suansha serve --port 8000 --no-open
      suansha serve --host 0.0.0.0            供可信网络中的手机使用

## play and move

help-play = 与电脑对弈
help-play--colour = 你执的颜色：black 或 white；也可写作 --color [默认：按已保存的对局，否则为行棋方]
help-play--opening = 按 swap2、soosyrv-8 或 taraguchi-10 决定执子；后两种默认用 renju 规则
help-play--seat = 由你（first）还是电脑（second）先摆开局 [默认：按已保存的对局，否则为 first]
help-play--time = 每手的秒数 [默认：{ $playing_seconds }；给出 --nodes 时不限时]
help-play-notes =
    对局中请输入坐标（如 h8），或 undo、hint、save、resign、help。

    示例：
      suansha play
      suansha play --rule renju --colour white --time 3
      suansha play --opening swap2 --seat second
      suansha play game.sgf                 继续已保存的对局
help-move = 选一手棋
help-move--level = 棋力：1（最弱）到 8、max、kill 或 perfect [默认：{ $level }]
help-move--time = 搜索的秒数 [默认：{ $playing_seconds }；给出 --nodes 时不限时]
help-move-notes =
    示例：
      suansha move h8i9j10
      suansha move --rule renju --time 5 --seed 1 --json h8i9j10

## analyse

help-analyse = 显示最佳着法及其评分
help-analyse--lines = 显示几个最佳着法 [默认：{ $lines }]
help-analyse--exclude = 不考虑的第一手，如 h8,i9
help-analyse--live = 输出每一轮迭代加深，而不只是最后一轮
help-analyse--depth = 迭代加深的轮数
help-analyse-notes =
    评分针对行棋方。+M4 表示预计四手连五：这只是估计，`suansha solve` 也许能证明它。

    示例：
      suansha analyse h8i9j10
      suansha analyse game.sgf --ply 12 --lines 5 --time 60 --threads 4
      suansha analyse --rule renju h8h9h10 --json --live

## solve

help-solve = 为行棋方寻找必胜
help-solve--mode = 计入哪类胜法：vcf（只用冲四）、vct（冲四和活三）或 full（也含非先手着法）[默认：vct；有 --book 或 --skeleton 时为 full]
help-solve--winner = 询问该方是否必胜，不论轮到谁行棋 [默认：行棋方]
help-solve--shortest = 找手数最少的胜法
help-solve--all = 找出所有必胜的第一手
help-solve--no-check = 不检查找到的胜法
help-solve--proof = 写出必胜的证明；- 为标准输出，以 .xz 结尾的文件会被压缩
help-solve--proof-version = 该文件的格式：1 可供其他检查程序读取，2 更紧凑，3 将大型证明拆分为引理 [默认：1]
help-solve--checkpoint = 在 full 模式下随时保存搜索进度，从保存处继续，并取消默认时限
help-solve--skeleton = 在 full 模式下先尝试该骨架中的着法，并取消默认时限
help-solve--batch = 每行求解一个局面，输入和输出均为 JSON；- 为标准输入
help-solve--proof-dir = 为批量求解的每个必胜写出 DIR/<id>.proof
help-solve--memory = 搜索可用的内存 [默认：{ $memory }；full 模式求解单个局面时最多 { $full_memory }]
help-solve--threads = 搜索的线程数 [默认：1；给出 --checkpoint 时用全部核心]
help-solve-notes =
    结论：win（已证明必胜）、no-win（该模式下任何深度都没有必胜）、unknown（达到了限制）。

    示例：
      suansha solve h8a1i8a15g9o1g10o15 --shortest --proof win.proof
      suansha solve --rule renju --black h8,i8,g9,g10 --white a1 --to-move black --all
      suansha solve h8i9 --mode full --checkpoint h8i9.checkpoint --proof h8i9.proof
      suansha solve --batch puzzles.jsonl --mode vcf --time 1 --threads 4 --proof-dir proofs

    批量输入的一行：
    {"  {"}"id":"7","rule":"renju","size":15,"black":["h8"],"white":["i9"],"to_move":"black"{"}"}

## verify and extract

help-verify = 检查证明
help-verify--files = 证明文件，或存放 .proof 和 .proof.xz 文件的文件夹；- 为标准输入
help-verify--work = 每个证明最多试放多少子，超过则算未检查完 [默认：{ $work }；更大的证明为每字节 200]
help-verify-notes =
    只有全部证明都有效，退出状态才是 0。

    示例：
      suansha verify win.proof
      suansha verify --json proofs/
help-extract = 从证明中截取后续局面的证明
help-extract--file = 证明文件；- 为标准输入
help-extract--line = 从证明的局面开始的双方着法
help-extract--output = 这些着法之后的局面的证明写到何处；- 为标准输出
help-extract--work = 检查截取部分和整个证明时各最多试放多少子 [默认：同 verify，但整个证明为 20000000]
help-extract-notes =
    变化中胜方的着法必须与证明一致。若截取部分已写出但未检查完，或证明的其他部分无效，退出状态为 1。

    示例：
      suansha extract win.proof --line g8g7 -o part.proof

## defend, refute and review

help-defend = 显示对方的威胁和所有防点
help-defend-notes =
    “拖延”指能暂时挡住对方必胜的冲四，但对方应过之后仍然无法防守。

    示例：
      suansha defend h8a1i8a15j8
      suansha defend game.sgf --ply 23 --mode vcf
help-refute = 说明一条进攻路线为何不成立
help-refute--line = 进攻路线：从行棋方开始的双方着法
help-refute-notes =
    示例：
      suansha refute h8a1i8a15g9o1g10o15 --line j8g8
      suansha refute game.sgf --ply 20 --line "g12 k13" --mode vcf
help-review = 找出对局输在哪里、该怎么下，以及原因
help-review--mode = 只标出用这类胜法证明的结论：vcf（只用冲四）、vct（冲四和活三）或 full（也用做棋）[默认：所有能证明的结论，加上引擎的估计]
help-review--sgf = 写出带注释和变化的棋谱
help-review--html = 写出带棋图的报告，为单个网页
help-review--puzzles = 把已证明的失误写成题目，可用 puzzles play --file 重做
help-review--time = 每手的秒数 [默认：0.1，且每局至少 3；给出 --mode 时为 0.03；给出 --nodes 时不限时]
help-review--threads = 搜索的线程数 [默认：全部核心；给出 --nodes 时为 1]
help-review-notes =
    POSITION 也可以是文件夹或多个文件。--time 和 --nodes 按每手计，在一局之内合并使用。

    示例：
      suansha review game.sgf
      suansha review game.psq --rule renju --time 1 --sgf notes.sgf --html report.html
      suansha review tournament/ --html report.html

## puzzles

help-puzzles = 做题、列题、挖题和打印题目
help-puzzles-notes =
    示例：
      suansha puzzles play --grade 2 --rule renju
      suansha puzzles play 137
      suansha puzzles list --mode vcf
      suansha puzzles mine games/ -o club.puzzles
      suansha puzzles play --file club.puzzles
# These three are for both list and play.
help-any--number = 只要这一题
help-any--grade = 只要这一难度，从 1（容易）到 5（很难）
help-any--file = 由 puzzles mine 写出的文件 [默认：内置题库]
help-puzzles-list = 列出题目；加 --json 则可作为 solve --batch 的输入
help-puzzles-list--rule = 只要这一规则：freestyle、standard 或 renju
help-puzzles-list--mode = 只要连续冲四胜（vcf），或只要需用活三的（vct）
help-puzzles-play = 做题，由电脑防守
help-puzzles-play--rule = 只要这一规则：freestyle、standard 或 renju
help-puzzles-play--mode = 只要连续冲四胜（vcf），或只要需用活三的（vct）
help-puzzles-play--seed = 固定题目的顺序 [默认：随机]
help-puzzles-play--time = 搜索的秒数 [默认：判断一手为 { $judging_seconds }，求答案为 { $solving_seconds }；给出 --nodes 时不限时]
help-puzzles-play-notes = 请输入坐标（如 h8），或 hint、solution、undo、next、quit。
help-puzzles-mine = 从棋谱中找出题目并评定难度
help-puzzles-mine--output = 写出题目，供 list 和 play 用 --file 读取
help-puzzles-mine--mode = 哪些胜法算数：vcf（只用冲四）或 vct（冲四和活三）
help-puzzles-mine--time = 每次搜索的秒数 [默认：{ $mining_seconds }；给出 --nodes 时不限时]
help-puzzles-mine--threads = 搜索的线程数 [默认：全部核心；给出 --nodes 时为 1]
help-puzzles-mine-notes = POSITION 也可以是文件夹或多个文件。
help-any--tag = 只要带此主题的题，可重复：fours、threes、four-three、double-four、double-three、foul-trap、quiet-move、counter-four、long
help-any--kind = 要找的是什么：win（胜法）或 defend（防守）
help-puzzles-sheet = 把题目写成可打印的 PDF，答案另起一页
help-puzzles-sheet--output = 要写入的 PDF
help-puzzles-sheet--rule = 只要此规则：freestyle、standard 或 renju
help-puzzles-sheet--mode = 只要连续冲四胜（vcf），或只要需要活三的（vct）
help-puzzles-sheet--count = 题数，从符合条件的题中均匀选取 [默认：12；--file 则为全部]
help-puzzles-sheet--seed = 按此数字随机选题
help-puzzles-sheet--title = 每页的标题
help-puzzles-sheet--paper = a4 或 letter
help-puzzles-sheet--per-page = 每页的棋图数：6 或 12

## fouls

help-fouls = 列出连珠规则下黑方的禁手点
help-fouls-notes =
    示例：
      suansha fouls --rule renju f8a1g8a3h9a5h10a7
      suansha fouls --rule renju --black f8,g8,h9,h10 --json

## knights. A judge is an online judge of programming contests.

help-knights = 用最少的步数解换马谜题
help-knights--file = 各个棋盘，开头可有棋盘数 [默认：标准输入，或示例的初始局面]
help-knights--judge = 按此评测题的格式作答：UVa 10422 最多 10 步，SCOI 2005 最多 15 步 [默认：uva，除非其他选项要求给出走法]
help-knights--path = 列出一个最短解的走法，不限长度
help-knights--show = 画出一个最短解的每一步，不限长度
help-knights--alternate = 双方轮流走，白先
help-knights--first = 双方轮流走，此方先行
help-knights--depth = 最多找多少步的解
help-knights--time = 搜索的秒数 [默认：每个棋盘 { $solving_seconds }；按评测格式作答时不限时]
help-knights--memory = 搜索可用的内存 [默认：{ $knights_memory }]
# These two are for census too.
help-any--goal = 目标棋盘 [默认：评测题的 5×5 目标]
help-any--example = 黑白互换位置的经典谜题
help-knights-notes =
    棋盘每行写一排：0 为白马，1 为黑马，# 为缺格，空格、*、. 或 _ 为空位。

    示例：
      suansha knights < boards.txt
      suansha knights --path boards.txt
      suansha knights --example guarini --show
      suansha knights --goal goal.txt --alternate start.txt
      suansha knights census
help-knights-census = 按到目标的距离统计局面数，双方不必轮流走
help-knights-census--depth = 最多统计到多远的距离
help-knights-census--time = 统计的秒数 [默认：不限时]
help-knights-census--memory = 统计可用的内存 [默认：{ $knights_memory }]

## convert

help-convert = 转换棋谱格式，或绘制棋图
help-convert--to = sgf、psq、lib、pos 或 moves；棋图用 svg 或 png [默认：按 OUT 的扩展名，否则为 sgf]
help-convert--output = 要写入的文件 [默认：标准输出]
help-convert--lib-encoding = 写出 lib 文件时使用的编码 [默认：gb18030]
help-convert--number-from = 棋图从第几手起显示手数
help-convert--no-fouls = 棋图中不标出禁手点
help-convert-notes =
    示例：
      suansha convert game.psq -o game.sgf
      suansha convert archive.txt --game 12 --to moves
      suansha convert game.sgf --ply 30 --number-from 21 -o figure.svg
      suansha convert win.proof -o win.lib
      suansha convert h8i9j10 --rule renju -o opening.png

## call

help-call = 用 JSON 发出任一 API 调用
help-call--name = 调用的名称
help-call--request = 请求；- 为标准输入 [默认：标准输入，除非它是终端]
help-call--attach = 供 open 调用读取的棋谱；- 为标准输入
help-call--progress = 在结果之前，每次进度报告输出一行
help-call-notes =
    请求和结果与服务器的路由相同。export 的结果就是文件本身。

    示例：
      suansha call solve '{"{"}"game":{"{"}"black":["h8","i8","j8"]{"}"},"proof":true{"}"}'
      suansha call open '{"{"}"name":"game.sgf"{"}"}' --attach game.sgf
      suansha call analyse --progress < request.json

## bench, completions and man

help-bench = 测量引擎的速度，并输出其签名
help-bench--depth = 每手迭代加深的轮数
help-bench-notes = 签名是搜索过的局面数。它在任何机器上都相同，只随引擎的搜索或评估而改变。
help-completions = 输出在 shell 中补全这些命令的脚本
help-completions--shell = 要读取该脚本的 shell
help-completions-notes =
    示例：
      suansha completions bash > ~/.local/share/bash-completion/completions/suansha
      suansha completions fish > ~/.config/fish/completions/suansha.fish
      suansha completions zsh > _suansha              放在 $fpath 的某个文件夹中
      suansha completions powershell >> $PROFILE
help-man = 输出 man 手册页
help-man-notes =
    示例：
      suansha man > ~/.local/share/man/man1/suansha.1
      suansha man | man -l -

## pbrain-suansha

help-pbrain-suansha = suansha 引擎，供使用 Gomocup 协议的程序调用
help-pbrain-suansha--force-utf8 = 不起作用，因为所有文字都是 UTF-8；Yixin-Board 在 Windows 上会传入它

## openings, fifths and balance

help-openings = 列出连珠的 26 种开局及已证明的胜方
help-openings--fourths = 同时列出主要的第四手，以及已证明必胜的第五手
help-openings-notes = 开局的中文、英文或日文名称可作为局面：suansha analyse 花月 g7
help-fifths = 为各个不同的五手打点排序：已证明的胜着、估值、已证明的败着
help-fifths--threads = 搜索线程数 [默认：全部核心；有 --nodes 时为 1]
help-fifths--memory = 搜索所用内存 [默认：至多 { $opening_memory }]
help-fifths-notes =
    限制针对全部着法。任何局面均可，不限于四手之后。

    示例：
      suansha fifths 花月 g7
      suansha fifths --rule renju h8i9j10g9 --time 60 --json
help-balance = 寻找使双方均势的落子，供 Swap2 使用
help-balance--stones = 落几子：1，或 2（黑白各一）
help-balance--depth = 迭代加深的轮数
help-balance-notes =
    示例：
      suansha balance --rule standard c3d5
      suansha balance --rule standard c3d5f4 --stones 2

## book

help-book = 把证明、定式和对局存入一个棋谱库，其中的“胜”都有通过检查的证明
help-book-notes =
    示例：
      suansha book add my.book --rule renju openings.lib games/
      suansha book show my.book 花月 g7
      suansha book grow my.book 花月 g7 --time 60
      suansha book export my.book 花月 -o kagetsu.lib
help-any--book_file = 棋谱库文件
help-book-add = 添加对局、定式谱、数据库、证明或其他棋谱库；棋谱库不存在时新建
help-book-add--files = 文件或文件夹
help-book-add--rule = 所有棋谱的规则：freestyle、standard 或 renju [默认：各棋谱自己的规则]
help-book-show = 显示每个着法的证明、文件结论、估值、标记和实战战绩
help-book-games = 列出到达某局面的对局，不论方向和次序
help-book-grow = 搜索某局面及其可能的着法，并保存全部结果
help-book-grow--threads = 搜索线程数 [默认：全部核心；有 --nodes 时为 1]
help-book-grow--memory = 搜索所用内存 [默认：至多 { $opening_memory }]
help-book-grow-notes = 随时可以中止；再次运行同一命令即可继续。
help-book-export = 将某局面及其后续导出为 .lib、.sgf 或 .db，或导出其证明
help-book-export--output = 输出文件：.lib、.sgf、.db 或 .proof
help-book-export--lib-encoding = lib 文件的代码页 [默认：gb18030]
help-book-export--proof-version = 证明的格式：1、2 或 3
help-book-export-notes = 着法的标记以 W 或 L 开头表示已证明必胜或必败，以 w、l 或 d 开头表示文件的结论。
help-book-check = 重新检查每份证明，并列出被其推翻的结论
