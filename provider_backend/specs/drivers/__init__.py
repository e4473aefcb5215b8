"""The settings of node drivers, one module for each cloud.

Rancher builds these types from each driver's command-line flags: wire names are the flags' in camel case, numbers are
strings, and a flag's default fills whatever is not sent. A `...MachineConfig` is a block of `machine_config_v2`, and a
`...NodeConfig` one of `node_template`.
"""
