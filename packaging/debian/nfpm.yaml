# Read in the folder that `go run ./packaging` has staged.
name: procura
arch: ${ARCH}
version: ${VERSION}
version_schema: none
maintainer: ${MAINTAINER}
section: net
priority: optional
license: Apache-2.0
description: |
  credential broker and sandbox for AI agents
  Procura lets agents act for you without holding your credentials. An agent
  runs in a sandbox with placeholders for its tokens. A broker adds the real one
  at the network edge, allows, denies or asks you per permission, and keeps an
  audit log.
depends: [adduser, "init-system-helpers (>= 1.52)"]
recommends: [ca-certificates]
umask: 0o022

contents:
  - {src: procura, dst: /usr/bin/procura, file_info: {mode: 0o755}}
  - {src: debian/procura.service, dst: /lib/systemd/system/procura.service}
  - {src: debian/procura.yaml, dst: /etc/procura/procura.yaml, type: config}
  - {src: apparmor, dst: /usr/share/procura/apparmor/procura}
  - {src: procura.schema.json, dst: /usr/share/procura/procura.schema.json}
  - {src: completions/procura.bash, dst: /usr/share/bash-completion/completions/procura}
  - {src: completions/_procura, dst: /usr/share/zsh/vendor-completions/_procura}
  - {src: completions/procura.fish, dst: /usr/share/fish/vendor_completions.d/procura.fish}
  - {src: man/man1/*, dst: /usr/share/man/man1/}
  - {src: debian/copyright, dst: /usr/share/doc/procura/copyright}
  - {src: NOTICE, dst: /usr/share/doc/procura/}
  - {src: THIRD-PARTY, dst: /usr/share/doc/procura/}
  - {src: README.md, dst: /usr/share/doc/procura/}
  - {src: CHANGELOG.md.gz, dst: /usr/share/doc/procura/}
  - {src: changelog.gz, dst: /usr/share/doc/procura/}
  - {src: debian/lintian-overrides, dst: /usr/share/lintian/overrides/procura}

scripts:
  postinstall: debian/postinst
  preremove: debian/prerm
  postremove: debian/postrm
