//! The server's address, whose secret keeps out the computer's other users.
//!
//! The secret is the first step of every path, so the page's relative links carry it. A cookie
//! would also be sent to another user's server, since browsers do not keep cookies apart by port.

use std::fmt;
use std::net::Ipv4Addr;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::error::{Result, refusal};
use crate::world::Digest;

const SECRET_BYTES: usize = 24;

pub struct SecretAddress {
    pub port: u16,
    secret: String,
}

impl SecretAddress {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; SECRET_BYTES];
        getrandom::fill(&mut bytes)
            .map_err(|cause| refusal!(Internal, "no-random-numbers", cause = cause.to_string()))?;
        Ok(Self { port, secret: BASE64_URL_SAFE_NO_PAD.encode(bytes) })
    }

    /// What follows the secret in a request's path and query, if they start with it.
    pub fn after_secret<'a>(&self, target: &'a str) -> Option<&'a str> {
        let (given, rest) = target.strip_prefix('/')?.split_at_checked(self.secret.len())?;
        // Hashes are compared, so that the time taken does not tell how much of a guess is right.
        let is_right = Digest::of(given.as_bytes()) == Digest::of(self.secret.as_bytes());
        is_right.then_some(rest)
    }

    /// A page that leads a browser here.
    pub fn redirect_page(&self) -> String {
        format!(
            "<!doctype html><meta charset=utf-8><title>Roundel</title>\n\
             <meta http-equiv=refresh content=\"0;url={self}\">\n\
             <a href=\"{self}\">Open Roundel</a>\n"
        )
    }
}

impl fmt::Display for SecretAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}:{}/{}/", Ipv4Addr::LOCALHOST, self.port, self.secret)
    }
}
