"""Record sheets and fleet packs, as SVG and PDF."""
