# For `serve run cluster/serve.yaml`. docs/serving.md describes the args.
http_options:
  # Any other address needs RAYGPR_TOKEN in the environment, or every other machine gets 403.
  host: 127.0.0.1
  port: 8000
applications:
  - name: raygpr
    import_path: raygpr.distributed.serve:build
    args:
      inventory: ~/raygpr-inventory
      models: []
      roots: []
      max_replicas: 2
