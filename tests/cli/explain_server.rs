//! A chat server on loopback that follows a script, and keeps what it was asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value as Json, json};

pub enum Answer {
    Raw(String),
    /// It keeps the connection open until the client gives up.
    Silence,
}

pub fn says(content: &str) -> Answer {
    choice(
        &json!({ "message": { "role": "assistant", "content": content }, "finish_reason": "stop" }),
    )
}

pub fn choice(choice: &Json) -> Answer {
    http("200 OK", &json!({ "choices": [choice] }).to_string())
}

/// Further headers may follow the status.
pub fn http(status: &str, body: &str) -> Answer {
    let length = body.len();
    Answer::Raw(format!(
        "HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
    ))
}

#[derive(Clone)]
pub struct Request {
    /// The first line and the headers, in lower case.
    pub head: String,
    pub body: Json,
}

impl Request {
    pub fn messages(&self) -> Vec<&str> {
        let messages = self.body["messages"].as_array().unwrap();
        messages
            .iter()
            .map(|one| one["content"].as_str().unwrap())
            .collect()
    }
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    /// Once the script has ended, each request gets an error.
    pub fn start(script: impl IntoIterator<Item = Answer>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            requests: Arc::default(),
        };
        let (requests, mut script) = (server.requests.clone(), Vec::from_iter(script).into_iter());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                requests.lock().unwrap().push(read(&stream));
                // The client may hang up on a reply that it does not like.
                let _ = match script
                    .next()
                    .unwrap_or_else(|| http("500 Oops", "the script has ended"))
                {
                    Answer::Raw(text) => stream.write_all(text.as_bytes()),
                    Answer::Silence => stream.read_to_end(&mut Vec::new()).map(drop),
                };
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

fn read(stream: &TcpStream) -> Request {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head).unwrap() > "\r\n".len() {}
    let head = head.to_lowercase();
    let length = head
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let body = serde_json::from_slice(&body).unwrap_or(Json::Null);
    Request { head, body }
}
