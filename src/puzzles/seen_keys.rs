//! A set of byte strings that can forget its latest ones.
//!
//! A standard hash set would stall the window twice: when it grows, and when it frees each key.
//! This one has a fixed number of chains, and keeps all keys in one buffer.

use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

const CHAINS: usize = 1 << 18;

/// A key's number, counted from 1. A chain ends at 0.
type Link = u32;

#[derive(Debug)]
pub struct SeenKeys {
    bytes: Vec<u8>,
    /// For each key: where it ends in `bytes`, and the next older key of its chain.
    entries: Vec<(u32, Link)>,
    /// The newest key of each chain.
    heads: Vec<Link>,
}

fn chain_of(key: &[u8]) -> usize {
    FxBuildHasher.hash_one(key) as usize % CHAINS
}

impl SeenKeys {
    pub fn with_capacity(keys: usize, bytes: usize) -> SeenKeys {
        let mut entries = Vec::with_capacity(keys + 1);
        entries.push((0, 0));
        SeenKeys { bytes: Vec::with_capacity(bytes), entries, heads: vec![0; CHAINS] }
    }

    fn key(&self, link: Link) -> &[u8] {
        &self.bytes[self.entries[link as usize - 1].0 as usize..self.entries[link as usize].0 as usize]
    }

    /// Says whether the key is new.
    pub fn insert(&mut self, key: &[u8]) -> bool {
        let chain = chain_of(key);
        let mut link = self.heads[chain];
        while link != 0 {
            if self.key(link) == key {
                return false;
            }
            link = self.entries[link as usize].1;
        }
        self.bytes.extend_from_slice(key);
        self.entries.push((self.bytes.len() as u32, self.heads[chain]));
        self.heads[chain] = self.entries.len() as Link - 1;
        true
    }

    /// The newest key is the head of its chain, so nothing else has to change.
    pub fn forget_latest(&mut self) {
        let latest = self.entries.len() - 1;
        if latest > 0 {
            let chain = chain_of(self.key(latest as Link));
            self.heads[chain] = self.entries[latest].1;
            self.entries.pop();
            self.bytes.truncate(self.entries[latest - 1].0 as usize);
        }
    }

    /// The bytes that the keys take.
    pub fn memory(&self) -> usize {
        self.bytes.len() + size_of_val(self.entries.as_slice())
    }
}
