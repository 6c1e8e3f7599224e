//! Where a chat server is, and the only client that satsy has for one.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::{Agent, Proxy};

const ROUTE: &str = "/chat/completions";
const USAGE: &str = "give the server's URL, such as http://127.0.0.1:8080";

#[derive(Clone)]
pub struct Endpoint(Uri);

/// Takes a server's base, with or without `/v1`, or the whole URL.
impl FromStr for Endpoint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let given: Uri = text.parse().map_err(|_| USAGE)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (given.scheme_str(), given.authority())
        else {
            return Err(USAGE);
        };
        if authority.as_str().contains('@') {
            return Err("leave the password out of the URL; put a key in SATSY_API_KEY");
        }
        // A port that is no number would otherwise be taken for the usual one.
        if authority.host().is_empty()
            || authority.port().is_none() && authority.as_str() != authority.host()
        {
            return Err(USAGE);
        }
        let path = given.path().trim_end_matches('/');
        let path = match path.strip_suffix(ROUTE) {
            Some(_) => path.to_owned(),
            None if path.split('/').any(is_version) => format!("{path}{ROUTE}"),
            None => format!("{path}/v1{ROUTE}"),
        };
        let query = given
            .query()
            .map_or_else(String::new, |query| format!("?{query}"));
        let whole = format!("{scheme}://{authority}{path}{query}");
        whole.parse().map(Self).map_err(|_| USAGE)
    }
}

fn is_version(segment: &str) -> bool {
    let number = segment.strip_prefix('v');
    number.is_some_and(|number| number.starts_with(|first: char| first.is_ascii_digit()))
}

/// Without its query, which may hold a key.
impl fmt::Display for Endpoint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.0.to_string();
        out.write_str(whole.split('?').next().unwrap_or_default())
    }
}

impl Endpoint {
    pub(super) fn uri(&self) -> &Uri {
        &self.0
    }

    /// Whether others on the way can read what is sent.
    pub fn is_exposed(&self) -> bool {
        !self.is_encrypted() && !self.is_loopback()
    }

    fn is_encrypted(&self) -> bool {
        self.0.scheme_str() == Some("https")
    }

    fn is_loopback(&self) -> bool {
        let host = self.0.host().unwrap_or_default().to_ascii_lowercase();
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
            Err(_) => host.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
        }
    }

    /// It follows no redirect, and uses a proxy only where that cannot read the code.
    pub(super) fn client(&self) -> Agent {
        #[expect(
            deprecated,
            reason = "ring has no post-quantum key exchange, but builds in seconds"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
        let may_use_proxy = self.is_encrypted() && !self.is_loopback();
        Agent::config_builder()
            .tls_config(tls.build())
            .proxy(Proxy::try_from_env().filter(|_| may_use_proxy))
            .max_redirects(0)
            .http_status_as_error(false)
            // A server may close an idle connection while the rebuilt code is checked.
            .max_idle_connections(0)
            .user_agent(concat!("satsy/", env!("CARGO_PKG_VERSION")))
            .build()
            .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Endpoint {
        text.parse().unwrap()
    }

    #[test]
    fn a_base_that_names_its_version_gets_no_other() {
        let endpoint = parsed("https://example.org/v1beta/openai/?key=secret");
        assert_eq!(
            endpoint.to_string(),
            "https://example.org/v1beta/openai/chat/completions"
        );
        assert_eq!(endpoint.uri().query(), Some("key=secret"));
    }

    #[test]
    fn only_plain_http_to_another_machine_is_exposed() {
        for host in [
            "localhost",
            "LOCALHOST.",
            "a.localhost",
            "127.0.0.9",
            "[::1]",
            "[::ffff:127.0.0.1]",
        ] {
            assert!(!parsed(&format!("http://{host}:1")).is_exposed(), "{host}");
        }
        assert!(parsed("http://localhost.example.org").is_exposed());
        assert!(!parsed("https://example.org").is_exposed());
    }
}
