"""The packs that parents have added or switched off: their list, and what they need."""
