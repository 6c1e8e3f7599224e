//! The OpenAI-style chat protocol. All that a server sends is untrusted.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, bail, ensure};
use serde_json::{Value as Json, json};
use ureq::Agent;
use ureq::http::StatusCode;

use super::Endpoint;
use crate::jobs::explain::printable;

pub const KEY_VARIABLE: &str = "SATSY_API_KEY";
/// In bytes: all that the server sends, which may hold a model's reasoning, and the answer in it.
const LARGEST_BODY: u64 = 1 << 20;
const LARGEST_ANSWER: usize = 64 << 10;
/// In characters, for what a server says went wrong.
const LONGEST_EXCERPT: usize = 300;

pub enum Message {
    User(String),
    Assistant(String),
}

pub struct Chat {
    endpoint: Endpoint,
    client: Agent,
    key: Option<String>,
    /// For each reply.
    timeout: Duration,
    deadline: Option<Instant>,
}

impl Chat {
    pub fn new(
        endpoint: Endpoint,
        key: Option<String>,
        timeout: Duration,
        deadline: Option<Instant>,
    ) -> Result<Self> {
        let is_plain = |key: &String| key.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(
            key.iter().all(is_plain),
            "{KEY_VARIABLE} has spaces or unusual characters; set it to the key alone"
        );
        Ok(Self {
            client: endpoint.client(),
            endpoint,
            key,
            timeout,
            deadline,
        })
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|end| end <= Instant::now())
    }

    /// The model's next message in this conversation, which is all that it is told.
    pub fn ask(&self, model: &str, conversation: &[Message]) -> Result<String> {
        let messages = Vec::from_iter(conversation.iter().map(|message| match message {
            Message::User(text) => json!({ "role": "user", "content": text }),
            Message::Assistant(text) => json!({ "role": "assistant", "content": text }),
        }));
        let request = json!({ "model": model, "messages": messages, "stream": false });
        let (status, body) = self
            .post(request.to_string())
            .map_err(|error| self.failure(error))?;
        if !status.is_success() {
            return Err(self.rejection(status, &body));
        }
        self.answer(model, &body)
    }

    fn post(&self, body: String) -> Result<(StatusCode, String), ureq::Error> {
        let left = self
            .deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        let allowed = left.map_or(self.timeout, |left| left.min(self.timeout));
        let mut request = self
            .client
            .post(self.endpoint.uri())
            .content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let mut response = request
            .config()
            .timeout_global(Some(allowed))
            .build()
            .send(body)?;
        let bytes = response
            .body_mut()
            .with_config()
            .limit(LARGEST_BODY)
            .read_to_vec()?;
        Ok((
            response.status(),
            String::from_utf8_lossy(&bytes).into_owned(),
        ))
    }

    fn failure(&self, error: ureq::Error) -> Error {
        use ureq::Error::{BodyExceedsLimit, HostNotFound, Io, Protocol, Timeout};
        let endpoint = &self.endpoint;
        match error {
            Timeout(_) => anyhow!(
                "{endpoint} timed out after {} seconds; allow more with --timeout",
                self.timeout.as_secs_f64()
            ),
            HostNotFound => anyhow!("cannot find the host of {endpoint}; check --endpoint"),
            BodyExceedsLimit(_) => anyhow!(
                "the reply from {endpoint} is larger than {} MB; check that it is a chat server",
                LARGEST_BODY >> 20
            ),
            Protocol(_) => {
                anyhow!("the reply from {endpoint} is malformed: it is not HTTP; check --endpoint")
            }
            Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
                anyhow!("{endpoint} refused the connection; start the server, or check --endpoint")
            }
            Io(error)
                if matches!(
                    error.kind(),
                    ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe
                ) =>
            {
                anyhow!(
                    "the reply from {endpoint} was cut off, as the connection closed; see the server's log"
                )
            }
            other => anyhow!(
                "cannot talk to {endpoint}: {}; check --endpoint",
                self.excerpt(&other.to_string())
            ),
        }
    }

    fn rejection(&self, status: StatusCode, body: &str) -> Error {
        let advice = match status.as_u16() {
            300..=399 => "satsy follows no redirect, so give --endpoint the final URL".to_owned(),
            401 | 403 => format!("put a valid key in {KEY_VARIABLE}"),
            404 | 405 => "check --endpoint and the model's name".to_owned(),
            429 | 503 => "try again later".to_owned(),
            _ => "see the server's log".to_owned(),
        };
        let json = serde_json::from_str(body).unwrap_or(Json::Null);
        let said = match self.excerpt(complaint(&json).unwrap_or(body)) {
            nothing if nothing.is_empty() => nothing,
            said => format!(" ({said})"),
        };
        anyhow!("{} answered HTTP {status}{said}; {advice}", self.endpoint)
    }

    fn answer(&self, model: &str, body: &str) -> Result<String> {
        let malformed = |fault: &str| {
            anyhow!(
                "the reply from {} is malformed: {fault} ({}); check that it is an OpenAI-style chat server",
                self.endpoint,
                self.excerpt(body)
            )
        };
        let json: Json = serde_json::from_str(body).map_err(|_| malformed("it is not JSON"))?;
        self.check_finished(model, &json)?;
        let content = content(&json["choices"][0]["message"]["content"]);
        let content = content.ok_or_else(|| malformed("it has no message"))?;
        let answer = without_reasoning(&content)
            .trim_start_matches(['\r', '\n'])
            .trim_end();
        ensure!(
            !answer.is_empty(),
            "{model} gave an empty reply; try another model"
        );
        ensure!(
            answer.len() <= LARGEST_ANSWER,
            "the reply of {model} is larger than {} KB; try another model",
            LARGEST_ANSWER >> 10
        );
        Ok(printable(answer))
    }

    fn check_finished(&self, model: &str, reply: &Json) -> Result<()> {
        let choice = &reply["choices"][0];
        let refusal = choice["message"]["refusal"]
            .as_str()
            .filter(|text| !text.is_empty());
        match (complaint(reply), refusal, choice["finish_reason"].as_str()) {
            (Some(said), ..) => bail!(
                "{} reported an error ({}); see its log",
                self.endpoint,
                self.excerpt(said)
            ),
            (_, Some(said), _) => bail!(
                "{model} refused ({}); try another model",
                self.excerpt(said)
            ),
            (.., Some("content_filter")) => {
                bail!("{model} refused, by its content filter; try another model")
            }
            (.., Some("length")) => bail!(
                "the reply of {model} was cut off at the server's limit on tokens; raise that, or try another model"
            ),
            _ => Ok(()),
        }
    }

    /// One short line, without the key if the server has repeated it.
    fn excerpt(&self, text: &str) -> String {
        let text = self
            .key
            .as_ref()
            .map_or_else(|| text.to_owned(), |key| text.replace(key, "[the key]"));
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        let mut shown = String::from_iter(line.chars().take(LONGEST_EXCERPT));
        shown.extend((shown.len() < line.len()).then_some('…'));
        printable(&shown)
    }
}

fn complaint(reply: &Json) -> Option<&str> {
    reply["error"]["message"]
        .as_str()
        .or(reply["error"].as_str())
}

/// Some servers send a list of parts.
fn content(content: &Json) -> Option<String> {
    match content {
        Json::Array(parts) => Some(
            parts
                .iter()
                .filter_map(|part| part["text"].as_str())
                .collect(),
        ),
        other => other.as_str().map(String::from),
    }
}

/// A model that thinks aloud may quote the source there, which the rebuilder must not see.
fn without_reasoning(content: &str) -> &str {
    match content.trim_start().strip_prefix("<think>") {
        Some(rest) => rest.split_once("</think>").map_or("", |(_, answer)| answer),
        None => content,
    }
}
