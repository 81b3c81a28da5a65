# yaml-language-server: $schema=/usr/share/procura/procura.schema.json
#
# The configuration of procura.service, which reads it again when it changes.
# A person's own broker reads ~/.local/state/procura/procura.yaml instead.
# Write paths in full: a relative one starts at the state folder, not here.

listen:
  http: 127.0.0.1:7410
  proxy: 127.0.0.1:7411

notifications:
  desktop: false
