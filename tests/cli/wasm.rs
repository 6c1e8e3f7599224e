//! Python on wasmtime where there is no sandbox, so that nothing else confines it.
//!
//! CI also runs the tests of the native worker on this host, through `SATSY_PYTHON_RUNTIME`.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::{Value as Json, json};

use crate::project::{Project, Run, assert_fields, assert_mentions};
use crate::sandbox::hide_landlock;

const SOURCE: &str = "
import os, random, socket, subprocess, sys, tempfile, time
from hashlib import md5

def platform(): return sys.platform
def draw(): return random.random()
def digest(text): return md5(text.encode()).hexdigest()[:6]
def note(text):
    with tempfile.TemporaryDirectory() as folder, open(folder + '/note', 'w+') as file:
        file.write(text), file.seek(0)
        return file.read()

def read(path): return open(path).read()
def write(path): return open(path, 'w').write('spoiled')
def delete(path): return os.remove(path)
def spawn(path): return subprocess.call(['rm', path])
def shell(path): return os.system('rm ' + path)
def rewrite_source(path): return open(__file__, 'w').write('')
def rewrite_library(path): return open(random.__file__, 'w').write('')
def connect(port): return socket.socket().connect(('127.0.0.1', port))

def spin():
    while True: pass
def sleep(): time.sleep(1000)
def recurse(): return recurse() + 1
def hoard(): return [bytearray(1 << 28) for _ in range(64)]
def flood():
    while True: print('x' * 9999)
";

fn project() -> Project {
    let project = Project::empty();
    project.write("src/kit.py", SOURCE);
    project
}

fn project_without_sandbox() -> Project {
    hide_landlock();
    project()
}

fn run_on(project: &Project, host: &str, name: &str, values: &[&str]) -> Run {
    let function = format!("src/kit.py::{name}");
    let flags = ["--engine", "run", "--json", "--python-runtime", host];
    let arguments = [&["call", &function], &flags[..], values].concat();
    project.command(&arguments).output().unwrap().into()
}

fn run(project: &Project, name: &str, values: &[&str]) -> Json {
    run_on(project, "auto", name, values).json()
}

#[test]
fn it_is_used_on_request_and_where_there_is_no_sandbox() {
    let project = project();
    let platform = |host| run_on(&project, host, "platform", &[]);
    assert_eq!(platform("wasm").json()["value"], "wasi");
    hide_landlock();
    assert_eq!(platform("auto").json()["value"], "wasi");
    platform("native").failed_saying(&["--no-sandbox"]);
}

#[test]
fn a_search_finds_what_only_running_can() {
    let project = project_without_sandbox();
    let report = project.search_for(&["'a' -> '0cc175'"], &[]);
    let expected = json!({"exact": true, "evidence": "executed"});
    assert_fields(report.result("digest"), &expected);
}

#[test]
fn each_worker_has_a_scratch_folder_and_a_random_seed_of_its_own() {
    let project = project_without_sandbox();
    assert_eq!(run(&project, "note", &["'kept'"])["value"], "kept");
    let draw = || run(&project, "draw", &[])["value"].as_f64().unwrap();
    assert_ne!(draw(), draw());
}

#[test]
fn other_files_can_be_neither_read_nor_changed() {
    let project = project_without_sandbox();
    project.write("private.txt", "private");
    let path = project.path("private.txt");
    let attempts = "read write delete spawn shell rewrite_source rewrite_library";
    for name in attempts.split(' ') {
        let ending = run(&project, name, &[&format!("{path:?}")]);
        assert_eq!(ending["outcome"], "unsupported", "{name}: {ending}");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "private");
}

#[test]
fn there_is_no_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let ending = run(&project_without_sandbox(), "connect", &[&port]);
    assert_eq!(ending["outcome"], "unsupported", "{ending}");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn time_depth_and_memory_are_limited() {
    let project = project_without_sandbox();
    for name in ["spin", "sleep", "recurse", "hoard", "flood"] {
        assert_eq!(run(&project, name, &[])["outcome"], "limit", "{name}");
    }
}

#[test]
fn a_download_that_fails_says_what_it_needs() {
    let project = Project::empty();
    project.write("src/kit.py", SOURCE);
    let call = ["call", "src/kit.py::platform", "--engine", "run"];
    let mut command = project.command(&call);
    command
        .env("SATSY_PYTHON_RUNTIME", "wasm")
        .env("SATSY_CACHE", project.path("cache"))
        .env("PIP_NO_INDEX", "1")
        .env("PIP_FIND_LINKS", project.path("src"));
    let run = Run::from(command.output().unwrap());
    run.failed_saying(&["cannot install", "PyPI"]);
    assert_mentions(&run.stderr, &["Downloading componentize-py"]);
}
