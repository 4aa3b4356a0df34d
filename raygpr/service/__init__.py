"""The HTTP service, without Ray: `distributed.serve` puts each part in a deployment."""
