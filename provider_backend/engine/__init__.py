"""Plans and applies any resource from its spec. It works on plain values, and knows no gRPC."""
