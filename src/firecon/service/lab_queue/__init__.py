"""The lab's work, done in the background: one job at a time, in a process of its own."""
