//! Drives the real binary as a user does, each test in a folder and an index of its own.

mod about;
mod bad_input;
mod behaviour;
mod call;
mod chains;
mod clones;
mod clones_edited;
mod clones_in_ci;
mod compare;
mod complete;
mod database;
mod embedding;
mod evaluate_clones;
#[cfg(unix)]
mod evaluate_mutants;
mod evaluate_search;
mod examples;
mod executing;
mod explain;
mod explain_forms;
mod explain_model;
mod explain_server;
mod freshness;
mod haskell;
mod haskell_suites;
mod index;
mod java;
mod java_suites;
mod jvm;
#[cfg(unix)]
mod manual;
mod mutants;
mod mutations;
mod output;
mod pasting;
mod patching;
mod picks;
mod programs;
mod project;
mod pruning;
mod python;
mod python_running;
mod python_suites;
mod question;
mod ranking;
mod repair;
mod repair_donors;
#[cfg(target_os = "linux")]
mod sandbox;
mod saved_files;
mod search;
mod segments;
mod similar;
mod solving;
mod sql;
mod starter;
mod stock;
mod suites;
mod train;
mod untyped;
#[cfg(target_os = "linux")]
mod wasm;
