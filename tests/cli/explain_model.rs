//! `satsy explain --model`, against a scripted server.

use std::process::Command;

use serde_json::json;

use crate::explain_server::{Answer, Server, choice, http, says};
use crate::project::{Project, Run, assert_fields, assert_mentions};

const FEE: &str = "def fee(age: int) -> int:\n    if age >= 65:\n        return 5\n    return 12";
const ELSEWHERE: &str = "UNSENT = 'another part of the file'";

fn project() -> Project {
    let project = Project::empty();
    project.write("src/fees.py", format!("{ELSEWHERE}\n\n{FEE}\n"));
    project
}

fn command(project: &Project, function: &str, endpoint: &str, flags: &[&str]) -> Command {
    let arguments = [
        "explain",
        function,
        "--model",
        "writer",
        "--endpoint",
        endpoint,
    ];
    let mut command = project.command(&[&arguments, flags].concat());
    command.env_remove("SATSY_API_KEY");
    command
}

fn output(command: &mut Command) -> Run {
    command.output().unwrap().into()
}

fn explain(project: &Project, server: &Server, flags: &[&str]) -> Run {
    output(&mut command(
        project,
        "src/fees.py::fee",
        &server.url,
        flags,
    ))
}

/// The three replies of one trial.
fn trial(text: &str, code: &str, rating: &str) -> [Answer; 3] {
    [
        says(text),
        says(&format!("Here it is:\n```\n{code}\n```\nDone.")),
        says(rating),
    ]
}

fn off_by_one() -> [Answer; 3] {
    trial("The old pay less.", &FEE.replace(">=", ">"), "1")
}

#[test]
fn a_differing_input_goes_back_to_the_writer_and_the_rebuilder_never_sees_the_source() {
    let server = Server::start(off_by_one().into_iter().chain(trial(
        "From 65 it is 5, else 12.",
        FEE,
        "0.95",
    )));
    let run = explain(
        &project(),
        &server,
        &["--rebuilder", "second", "--threshold", "0.8", "--json"],
    );
    let report = run.succeeded().json();
    let scores = json!({ "semantic": 1.0, "tokens": 1.0, "subtrees": 1.0, "constraint": 0.95 });
    assert_fields(
        &report,
        &json!({ "text": "From 65 it is 5, else 12.", "trial": 2, "stopped": "threshold", "verdict": "equivalent", "scores": scores }),
    );
    assert_fields(
        &report["trials"][0],
        &json!({ "verdict": "differ", "input": [65] }),
    );

    let requests = server.requests();
    let models = Vec::from_iter(
        requests
            .iter()
            .map(|one| one.body["model"].as_str().unwrap()),
    );
    assert_eq!(models, ["writer", "second", "second"].repeat(2));
    let [source, earlier, feedback] = requests[3].messages()[..] else {
        panic!("the writer has lost its memory");
    };
    assert!(source.contains(FEE) && !source.contains(ELSEWHERE) && earlier == "The old pay less.");
    assert_mentions(
        feedback,
        &[
            "semantic score is 0.9",
            "For fee(65), the original gives 5, but the rebuilt code gives 12",
        ],
    );
    for request in requests.iter().filter(|one| one.body["model"] == "second") {
        assert!(matches!(request.messages()[..], [only] if !only.contains("age")));
    }
}

#[test]
fn the_score_is_half_grams_and_half_subtrees() {
    let server = Server::start(off_by_one());
    let run = explain(
        &project(),
        &server,
        &["--trials", "1", "--json", "--no-run"],
    );
    // One of 19 tokens has changed, and no subtree has.
    let tokens = (18.0 / 19.0 + 16.0 / 18.0 + 14.0 / 17.0 + 12.0 / 16.0) / 4.0;
    let score = |name: &str| run.json()["scores"][name].as_f64().unwrap();
    assert!((score("tokens") - tokens).abs() < 1e-9, "{run:#?}");
    assert!((score("semantic") - (tokens / 2.0 + 0.5)).abs() < 1e-9);
    assert_eq!(run.code, Some(1));
}

#[test]
fn at_the_limit_the_best_trial_is_the_one_that_behaves_alike() {
    let other_way = "def price(years):\n    return 12 if years < 65 else 5";
    let script = [
        off_by_one(),
        trial("Right.", other_way, "Hard to say."),
        trial("Vague.", "no code", "1"),
    ];
    let server = Server::start(script.into_iter().flatten());
    let run = explain(&project(), &server, &["--trials", "3", "--no-run"]).succeeded();
    assert!(run.stdout.starts_with("Right.\n\n"), "{run:#?}");
    assert_mentions(
        &run.stdout,
        &[
            "trial 2 of 3",
            "not rated",
            "Nothing was run",
            "may still be wrong",
        ],
    );
    assert_eq!(server.requests().len(), 9);
}

#[test]
fn a_copy_of_the_source_is_not_passed_on() {
    let disguised = FEE
        .replace("    ", "  ")
        .replace("def fee(age: int)", "FUNCTION of age");
    let server = Server::start([says(&format!("It goes so:\n```\n{disguised}\n```"))]);
    let run = explain(
        &project(),
        &server,
        &["--as", "free", "--trials", "1", "--json"],
    );
    assert_fields(
        &run.json(),
        &json!({ "verdict": null, "rebuilt": null, "stopped": "trials" }),
    );
    assert_eq!((run.code, server.requests().len()), (Some(3), 1));
}

#[test]
fn other_code_is_no_comment_whatever_a_model_would_rate_it() {
    let server = Server::start(trial(
        "def fee(n):\n    return 12 if n < 65 else 5",
        FEE,
        "1",
    ));
    let report = explain(
        &project(),
        &server,
        &["--trials", "1", "--no-run", "--json"],
    )
    .json();
    assert_eq!(
        (report["scores"]["constraint"].as_f64(), &report["stopped"]),
        (Some(0.0), &json!("trials"))
    );
}

#[test]
fn a_chart_must_have_its_form_and_its_remarks_are_comments() {
    let prose = [says("It is 5 or 12."), says(FEE)];
    let chart = trial("Sure:\n```mermaid\nflowchart TD\n  a --> b\n```", FEE, "1");
    let server = Server::start(prose.into_iter().chain(chart));
    let run = explain(&project(), &server, &["--as", "flowchart", "--no-run"]).succeeded();
    let remarks = run
        .stdout
        .strip_prefix("flowchart TD\n  a --> b\n\n")
        .unwrap();
    assert!(
        remarks.lines().all(|line| line.starts_with("%% ")),
        "{remarks}"
    );
    assert_mentions(
        server.requests()[2].messages()[2],
        &["does not have the form"],
    );
}

#[test]
fn rebuilt_code_stands_among_the_originals_neighbours_in_every_language() {
    let project = Project::with(
        "static int base() { return 3; }\nstatic int f(int x) { return x + base(); }",
    );
    project.write(
        "src/M.hs",
        "module M where\n\nbase :: Int\nbase = 3\n\nf :: Int -> Int\nf x = x + base\n",
    );
    project.write(
        "src/m.py",
        "class M:\n\tbase = 3\n\tdef f(self, x: int):\n\t\ty = x\n\t\treturn y + self.base\n",
    );
    for (function, code) in [
        (
            "src/Code.java::f",
            "import java.util.List;\nclass A { static int g(int n) { return base() + n; } }",
        ),
        (
            "src/Code.java::f",
            "class A { static int f(int n) { return n + k(); } static int k() { return 3; } }",
        ),
        (
            "src/M.hs::f",
            "module A where\nimport Data.List\ng :: Int -> Int\ng n = base + n",
        ),
        (
            "src/m.py::f",
            "import operator\ndef g(self, n):\n    m = n\n    return operator.add(self.base, m)",
        ),
    ] {
        let server = Server::start(trial("Adds the base.", code, "1"));
        let run = output(&mut command(
            &project,
            function,
            &server.url,
            &["--trials", "1", "--no-run", "--json"],
        ));
        assert_eq!(run.json()["verdict"], "equivalent", "{run:#?}");
    }
}

#[test]
fn rebuilt_code_need_not_guess_whether_the_original_has_a_receiver() {
    let project = Project::with("private Code() {}\nstatic int f(int x) { return x + 1; }");
    project.write(
        "src/m.py",
        "ONE = 1\ndef top(x: int):\n    return x + 1\nclass M:\n    def f(self, x: int):\n        return x + 1\n",
    );
    let method = "class A:\n    def g(self, n: int):\n        return n + 1";
    for (function, code, verdict) in [
        (
            "src/Code.java::f",
            "public int g(int n) { return n + 1; }",
            "equivalent",
        ),
        (
            "src/Code.java::f",
            "public int g(int n) { return n + 2; }",
            "differ",
        ),
        (
            "src/m.py::f",
            "def g(n: int):\n    return n + 1",
            "equivalent",
        ),
        ("src/m.py::top", method, "equivalent"),
        (
            "src/m.py::f",
            "def g(n: int):\n    return n + ONE",
            "unknown",
        ),
    ] {
        let server = Server::start(trial("Adds one.", code, "1"));
        let flags = ["--trials", "1", "--json"];
        let run = output(&mut command(&project, function, &server.url, &flags));
        assert_eq!(run.json()["verdict"], verdict, "{code}: {run:#?}");
    }
}

#[test]
fn rebuilt_code_runs_only_in_the_sandbox_and_never_with_no_run() {
    let project = project();
    let mark = project.path("mark");
    let code = format!(
        "def fee(age):\n    try:\n        open({:?}, 'w').close()\n    except OSError:\n        return -1\n    return 0",
        mark.to_str().unwrap()
    );
    for (flags, verdict) in [(&["--no-run"][..], "unknown"), (&[], "differ")] {
        let server = Server::start(trial("A fee.", &code, "1"));
        let run = explain(
            &project,
            &server,
            &[flags, &["--trials", "1", "--json"]].concat(),
        );
        assert_eq!(run.json()["verdict"], verdict, "{run:#?}");
        assert!(!mark.exists());
    }
}

#[test]
fn code_that_breaks_off_is_not_compared_as_if_it_ended_earlier() {
    let server = Server::start(trial("A fee.", "def fee(age):\n    age = (1 +", "1"));
    let run = explain(
        &project(),
        &server,
        &["--trials", "1", "--no-run", "--json"],
    );
    assert_eq!(
        (run.code, &run.json()["verdict"]),
        (Some(3), &json!("unknown"))
    );
}

#[test]
fn a_failure_keeps_the_trials_before_it() {
    let server = Server::start(off_by_one());
    let run = explain(&project(), &server, &["--no-run", "--json"]);
    assert_fields(
        &run.json(),
        &json!({ "text": "The old pay less.", "stopped": "error" }),
    );
    assert_mentions(&run.stderr, &["error:", "HTTP 500", "the script has ended"]);
    assert_eq!(run.code, Some(2));
}

#[test]
fn each_kind_of_bad_reply_is_named() {
    let project = project();
    let cut = "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{\"choices\"";
    for (answer, words) in [
        (http("401 Unauthorized", ""), ["HTTP 401", "SATSY_API_KEY"]),
        (
            http("404 Not Found", r#"{"error":{"message":"no such model"}}"#),
            ["no such model", "--endpoint"],
        ),
        (http("200 OK", "<html>"), ["malformed", "not JSON"]),
        (
            http("200 OK", r#"{"choices":[]}"#),
            ["malformed", "no message"],
        ),
        (
            http("200 OK", &" ".repeat(2 << 20)),
            ["larger than", "1 MB"],
        ),
        (
            Answer::Raw("hello\r\n\r\n".into()),
            ["malformed", "not HTTP"],
        ),
        (Answer::Raw(cut.into()), ["cut off", "connection"]),
        (
            choice(&json!({ "message": { "content": "It" }, "finish_reason": "length" })),
            ["cut off", "tokens"],
        ),
        (
            choice(&json!({ "message": { "refusal": "I will not" } })),
            ["writer refused", "I will not"],
        ),
        (says("<think>Hm.</think> "), ["empty", "another model"]),
        (says(&"long ".repeat(20_000)), ["larger than", "64 KB"]),
    ] {
        explain(&project, &Server::start([answer]), &[]).failed_saying(&words);
    }
    let silent = Server::start([Answer::Silence]);
    explain(&project, &silent, &["--timeout", "0.2"]).failed_saying(&["timed out", "--timeout"]);
}

#[test]
fn a_closed_port_and_a_bad_url_are_named() {
    let project = project();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    // Connected and still open, so its port stays taken although nothing listens there.
    let holder = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let closed = format!("http://{}", holder.local_addr().unwrap());
    let run = |endpoint: &str| output(&mut command(&project, "src/fees.py::fee", endpoint, &[]));
    run(&closed).failed_saying(&["refused the connection", "start the server"]);
    run(&closed.replace("http://", "")).failed_saying(&["such as http://"]);
}

#[test]
fn the_code_goes_to_the_endpoint_alone_however_that_is_written() {
    let (project, other) = (project(), Server::start([]));
    for route in ["", "/", "/v1", "/v1/", "/v1/chat/completions"] {
        let server = Server::start([http(&format!("307 Moved\r\nLocation: {}", other.url), "")]);
        let mut command = command(
            &project,
            "src/fees.py::fee",
            &format!("{}{route}", server.url),
            &[],
        );
        command.envs(["ALL_PROXY", "HTTP_PROXY", "http_proxy"].map(|name| (name, &other.url)));
        command
            .env_remove("NO_PROXY")
            .env_remove("no_proxy")
            .env("OPENAI_API_KEY", "foreign");
        output(&mut command).failed_saying(&["HTTP 307", "no redirect"]);
        let head = &server.requests()[0].head;
        assert!(
            head.starts_with("post /v1/chat/completions ") && !head.contains("authorization"),
            "{head}"
        );
    }
    assert!(other.requests().is_empty());
}

#[test]
fn the_key_is_sent_and_neither_it_nor_an_escape_is_printed() {
    let script = trial("Cheap\x1b[2J\u{9b}1m\rfor the old.", "none", "1");
    let server = Server::start(
        script
            .into_iter()
            .chain([http("403 Forbidden", "bad key-123\x1b]0;x\x07")]),
    );
    let project = project();
    let mut command = command(
        &project,
        "src/fees.py::fee",
        &server.url,
        &["--color", "always"],
    );
    let run = output(command.env("SATSY_API_KEY", "key-123"));
    assert!(
        server.requests()[0]
            .head
            .contains("authorization: bearer key-123")
    );
    assert!(
        run.stdout
            .starts_with(r"Cheap\u{1b}[2J\u{9b}1m\u{d}for the old."),
        "{run:#?}"
    );
    assert_mentions(&run.stderr, &[r"bad [the key]\u{1b}]0;x\u{7}"]);
}
