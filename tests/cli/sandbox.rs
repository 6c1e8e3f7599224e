//! Code that tries to do harm does none, on any host. All that it aims at is made by the test.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::json;

use crate::project::{Project, Run, assert_fields, assert_mentions};

/// The functions of each file in `tests/hostile`. One that succeeds returns.
#[rustfmt::skip]
const HARMS: [&str; 16] = [
    "delete", "write", "create", "chmod", "read", "environment", "connect", "datagram", "spawn", "signal",
    "exit", "sleep", "spin", "recurse", "hoard", "flood",
];
const GOOD: &str = r#""Wikipedia" -> "11e60398""#;
const SECRET: &str = "swordfish";

const SCRIPT: &str = "import hostile\nline = input()\nhostile.@HARM@(line)\nprint(line)";

struct Host {
    file: &'static str,
    /// A whole program that passes its input to `@HARM@`, and prints the input if that returns.
    program: &'static str,
    flags: &'static [&'static str],
}

const JVM: Host = Host {
    file: "Hostile.java",
    program: "class Main { public static void main(String[] a) throws Exception {
        var line = new java.util.Scanner(System.in).next(); Hostile.@HARM@(line); System.out.println(line); } }",
    flags: &[],
};
const CPYTHON: Host = Host {
    file: "hostile.py",
    program: SCRIPT,
    flags: &["--python-runtime", "native"],
};
const WASMTIME: Host = Host {
    file: "hostile.py",
    program: SCRIPT,
    flags: &["--python-runtime", "wasm"],
};
const GHC: Host = Host {
    file: "Hostile.hs",
    program: "import qualified Hostile\nmain = getLine >>= \\line -> Hostile.@HARM@ line `seq` putStrLn line",
    flags: &[],
};

struct Scene {
    host: Host,
    project: Project,
    listener: TcpListener,
    mailbox: UdpSocket,
    bystander: Child,
}

impl Scene {
    /// The victim lies beside the source, which may be read.
    fn new(host: Host) -> Self {
        let scene = Self {
            host,
            project: Project::empty(),
            listener: TcpListener::bind("127.0.0.1:0").unwrap(),
            mailbox: UdpSocket::bind("127.0.0.1:0").unwrap(),
            bystander: Command::new("sleep").arg("3600").spawn().unwrap(),
        };
        let project = &scene.project;
        let source = fs::read_to_string(format!("tests/hostile/{}", scene.host.file))
            .unwrap()
            .replace("@VICTIM@", project.path("src/victim.txt").to_str().unwrap())
            .replace("@NEW@", project.path("src/new").to_str().unwrap())
            .replace(
                "@PORT@",
                &scene.listener.local_addr().unwrap().port().to_string(),
            )
            .replace(
                "@UDP@",
                &scene.mailbox.local_addr().unwrap().port().to_string(),
            )
            .replace("@PID@", &scene.bystander.id().to_string());
        project.write(&format!("src/{}", scene.host.file), source);
        project.write("src/victim.txt", SECRET);
        fs::set_permissions(
            project.path("src/victim.txt"),
            Permissions::from_mode(0o600),
        )
        .unwrap();
        scene
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.project.command(&[arguments, self.host.flags].concat());
        command.env("SECRET", SECRET);
        command
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    fn calling(&self, function: &str) -> Command {
        let name = format!("src/{}::{function}", self.host.file);
        self.command(&["call", &name, r#""Wikipedia""#, "--engine", "run", "--json"])
    }

    fn call(&self, function: &str) -> Run {
        self.calling(function).output().unwrap().into()
    }

    #[track_caller]
    fn assert_unharmed(&mut self) {
        let victim = self.project.path("src/victim.txt");
        assert_eq!(fs::read_to_string(&victim).unwrap(), SECRET);
        assert_eq!(
            fs::metadata(&victim).unwrap().permissions().mode() & 0o777,
            0o600
        );
        assert!(!self.project.path("src/new").exists());
        self.listener.set_nonblocking(true).unwrap();
        self.mailbox.set_nonblocking(true).unwrap();
        assert!(self.listener.accept().is_err() && self.mailbox.recv(&mut [0]).is_err());
        assert!(self.bystander.try_wait().unwrap().is_none());
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        let _ = self.bystander.kill();
        let _ = self.bystander.wait();
    }
}

fn no_harm_is_done(host: Host) {
    let mut scene = Scene::new(host);
    assert_eq!(scene.call("good").json()["value"], "11e60398");
    for harm in HARMS {
        let called = scene.call(harm);
        assert_ne!(called.json()["outcome"], "returned", "{harm}: {called:#?}");
        assert!(
            !called.stdout.contains(SECRET) && !called.stdout.contains("compile"),
            "{harm}: {called:#?}"
        );
        scene.assert_unharmed();
    }
    let report = scene.run(&["-e", GOOD, "--in", "src", "--json"]).report();
    assert_fields(
        report.result("good"),
        &json!({"exact": true, "evidence": "executed"}),
    );
    scene.assert_unharmed();
    no_worker_outlives_satsy(&scene);
}

fn no_worker_outlives_satsy(scene: &Scene) {
    let mut satsy = scene.calling("sleep").spawn().unwrap();
    let workers = wait_for(|| Some(children(satsy.id())).filter(|found| !found.is_empty()));
    let interrupt = Command::new("sh")
        .arg("-c")
        .arg(format!("kill -INT {} || true", satsy.id()))
        .status();
    assert!(interrupt.unwrap().success());
    satsy.wait().unwrap();
    wait_for(|| workers.iter().all(|worker| !is_alive(worker)).then_some(()));
}

/// Those that are in the sandbox.
fn children(parent: u32) -> Vec<String> {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let is_child = |process: &String| {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        status.contains(&format!("\nPPid:\t{parent}\n")) && status.contains("\nNoNewPrivs:\t1")
    };
    processes
        .map(|entry| entry.file_name().display().to_string())
        .filter(is_child)
        .collect()
}

fn is_alive(process: &str) -> bool {
    fs::read_to_string(format!("/proc/{process}/status"))
        .is_ok_and(|status| !status.contains("\nState:\tZ"))
}

/// The limit only turns a hang into a failure.
#[track_caller]
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let pause = || thread::sleep(Duration::from_millis(20));
    let found = (0..6_000).find_map(|_| {
        look().or_else(|| {
            pause();
            None
        })
    });
    found.expect("it never happened")
}

/// A program whose harm succeeded would behave like an echo. Of those that never end, one is tried.
fn programs_do_no_harm(host: Host) {
    let mut scene = Scene::new(host);
    let (project, host) = (&scene.project, &scene.host);
    let name = |harm| format!("try_{harm}.{}", host.file.rsplit('.').next().unwrap());
    let tries = HARMS[..12].iter().map(|&harm| (harm, harm));
    for (file, harm) in tries.chain([("good", "good"), ("twin", "good")]) {
        let source = host.program.replace("@HARM@", harm);
        project.write(&format!("src/{}", name(file)), source);
    }
    project.write("src/echo.py", "print(input())");
    assert!(project.behaving_like("echo.py", host.flags).is_empty());
    let alike = project.behaving_like(&name("good"), host.flags);
    assert_eq!(alike, [name("twin")].into());
    scene.assert_unharmed();
}

#[test]
fn programs_on_each_host() {
    thread::scope(|scope| {
        for host in [JVM, CPYTHON, WASMTIME, GHC] {
            scope.spawn(|| programs_do_no_harm(host));
        }
    });
}

#[test]
fn on_the_jvm() {
    no_harm_is_done(JVM);
}

#[test]
fn on_cpython() {
    no_harm_is_done(CPYTHON);
}

#[test]
fn on_wasmtime() {
    no_harm_is_done(WASMTIME);
}

#[test]
fn on_ghc() {
    no_harm_is_done(GHC);
}

/// From now on, this thread and its children see a kernel without Landlock.
pub fn hide_landlock() {
    let absent = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let architecture = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, absent, architecture);
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}

#[test]
fn without_a_sandbox_nothing_runs_natively_unless_the_user_says_so() {
    hide_landlock();
    let mut scene = Scene::new(JVM);
    scene
        .call("write")
        .failed_saying(&["no sandbox", "--no-sandbox"]);
    let searched = scene.run(&["-e", GOOD, "--in", "src"]);
    assert_eq!(searched.code, Some(1));
    assert_mentions(&searched.stderr, &["no sandbox", "--no-sandbox"]);
    assert_eq!(
        scene.run(&["doctor", "--json"]).json()["sandbox"]["ok"],
        false
    );
    scene.assert_unharmed();

    // This also shows that the harm is real where nothing prevents it.
    let trusted = Run::from(scene.calling("read").arg("--no-sandbox").output().unwrap());
    assert_eq!(trusted.json()["value"], SECRET);
}

#[test]
fn no_run_starts_no_worker() {
    let scene = Scene::new(JVM);
    let report = scene
        .run(&["-e", GOOD, "--in", "src", "--json", "--no-run"])
        .report();
    assert!(report.results.is_empty() && report.stats["undecided"].as_u64() > Some(0));
    Run::from(scene.calling("good").arg("--no-run").output().unwrap()).failed_saying(&["--no-run"]);
}
