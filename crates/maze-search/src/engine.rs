//! The tuned engines behind `Algorithm::Auto`.
