"""Tables: who sits where, who may do what, and what each of them is told."""
