//! Every item that release 0.2 added to `maze-search`.
