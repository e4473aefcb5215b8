"""Tools that read Terraform configurations. None of them needs Node."""
