use crate::common::run;

#[test]
fn help_is_in_the_language_asked_for_wherever_that_stands() {
    run("solve --help").says(0, &["Usage: suansha solve", "Find the win of", "[default: vct;"]);
    for arguments in ["solve --help --lang zh", "--lang=zh solve -h", "--lang ZH help solve"] {
        run(arguments)
            .says(0, &["用法： suansha solve", "找手数最少的胜法", "[默认：vct；", "示例："]);
    }
    run("man --lang zh").says(0, &[".SH 名称", "找手数最少的胜法", "退出状态"]);
    run("completions fish --lang zh").says(0, &["找手数最少的胜法"]);
}

#[test]
fn no_chinese_page_has_claps_english_or_an_unfilled_variable() {
    for command in ["", "solve", "knights", "knights census", "puzzles play", "call", "verify"] {
        let page = run(&format!("{command} --help --lang zh")).stdout;
        assert!(page.contains("显示帮助"), "{page}");
        for english in ["Usage", "Options", "Commands", "Arguments", "Print", "default", "{$"] {
            assert!(!page.contains(english), "{english} in {page}");
        }
    }
}

#[test]
fn a_missing_command_shows_the_help_and_fails() {
    for (arguments, part) in [("", "Check proofs"), ("puzzles", "List puzzles")] {
        let run = run(arguments);
        assert!(run.status == Some(2) && run.stderr.contains(part), "{run:?}");
    }
    run("help help").says(0, &["Check proofs"]);
    run("--version").says(0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn usage_errors_are_one_line_in_each_language() {
    for (arguments, english, chinese) in [
        ("slove", "'slove'; did you mean", "没有命令 'slove'；是否想输入"),
        ("solve --shortst", "did you mean --shortest?", "无法识别参数 '--shortst'"),
        ("solve --time soon", "'soon' for '--time <SECONDS>': write a number", "请写秒数"),
        ("solve --threads 0", "from 1 to 1024", "1 到 1024"),
        ("solve --nodes many", "a whole number", "非负整数"),
        ("solve --nodes 99999999999999999999", "too large", "数字过大"),
        ("solve --proof", "a value is required for '--proof", "需要一个值"),
        ("solve --all=yes", "unexpected value 'yes'", "不接受值 'yes'"),
        ("solve --all --all", "multiple times", "不能重复使用"),
        ("solve h8 --batch -", "cannot be used with --batch", "不能与 --batch"),
        ("refute h8", "not provided: --line", "缺少必需的参数：--line"),
        ("knights --judge poj", "possible values: uva, scoi", "可选 uva、scoi"),
        ("serve --host here", "an IP address", "IP 地址"),
        ("puzzles --json", "play, list, mine", "需要一个命令"),
    ] {
        run(arguments).is_refused(english);
        run(&format!("--lang zh {arguments}")).is_refused(chinese);
    }
}

#[test]
fn every_cause_of_an_error_is_translated() {
    run("move --weights Cargo.toml --lang zh")
        .is_refused("无法读取 Cargo.toml: 不是可用的网络文件：这是其他类型的文件");
    run("extract Cargo.toml --line h8 --lang zh").is_refused("第 1 行：此处应为 `suansha-proof`");
}
