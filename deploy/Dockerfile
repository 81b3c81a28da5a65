# The broker and nothing else: no shell, and no root. docs/deploy.md says what was checked.
#   docker build --file deploy/Dockerfile --build-arg VERSION=1.2.3 --tag procura .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETARCH
ARG VERSION=0.0.0
ARG SOURCE_DATE_EPOCH=0
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    go run ./packaging -version "$VERSION" -out /dist "linux/$TARGETARCH" && \
    mkdir /release /empty && tar -xf /dist/*.tar.gz -C /release --strip-components 1

FROM scratch
COPY --from=build /release/procura /usr/bin/
COPY --from=build /release/LICENSE /release/NOTICE /release/THIRD-PARTY /usr/share/doc/procura/
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# A new volume takes its owner from the folder that it is mounted on. /procura is for an agent's certificates.
COPY --from=build --chown=65532:65532 /empty /state/
COPY --from=build --chown=65532:65532 /empty /procura/
COPY --from=build --chown=65532:65532 /empty /tmp/
USER 65532:65532
# The state folder is below the volume's top, which the broker may not own.
ENV PATH=/usr/bin HOME=/state PROCURA_HOME=/state/procura
EXPOSE 7410 7411
ENTRYPOINT ["/usr/bin/procura"]
CMD ["serve"]
