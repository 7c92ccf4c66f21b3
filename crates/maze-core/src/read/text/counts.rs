//! How often each symbol stands in a row.

use std::collections::BTreeMap;

/// Counts the visible symbols of one row after another.
pub(super) struct SymbolCounts {
    ascii: [usize; 128],
    others: BTreeMap<char, usize>,
    symbols: Vec<(char, usize)>,
}

impl Default for SymbolCounts {
    fn default() -> Self {
        Self { ascii: [0; 128], others: BTreeMap::new(), symbols: Vec::new() }
    }
}

impl SymbolCounts {
    pub(super) fn take(&mut self, cells: &str) -> &[(char, usize)] {
        self.symbols.clear();
        for symbol in cells.chars() {
            match self.ascii.get_mut(symbol as usize) {
                Some(count) if *count > 0 => *count += 1,
                Some(count) => {
                    *count = 1;
                    self.symbols.push((symbol, 0));
                }
                None => *self.others.entry(symbol).or_default() += 1,
            }
        }
        for (symbol, count) in &mut self.symbols {
            *count = std::mem::take(&mut self.ascii[*symbol as usize]);
        }
        self.symbols.extend(std::mem::take(&mut self.others));
        self.symbols.retain(|(symbol, _)| !symbol.is_whitespace());
        &self.symbols
    }
}
