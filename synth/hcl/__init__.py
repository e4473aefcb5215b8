"""HCL: its nodes, a parser, a printer, and a compiler from Terraform's JSON."""
