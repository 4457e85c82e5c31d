//! Hints and reviews, for both games.
