package api

import (
	"context"
	"slices"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network/tunnel"
)

func (s *Server) status(_ context.Context, _ None, x exchange[Status]) error {
	status := s.Host.Status()
	if !x.person.Administers() {
		status = Status{Version: status.Version, Started: status.Started, URL: status.URL, Proxy: status.Proxy, Listeners: status.Listeners, Owner: status.Owner, Runs: len(s.runsSeenBy(x.person))}
	}
	status.Protocol = tunnel.Protocol
	return x.send(status)
}

func (s *Server) stop(context.Context, None, exchange[None]) error {
	s.Host.Stop()
	return nil
}

func (s *Server) diagnose(ctx context.Context, _ None, x exchange[Finding]) error {
	if !s.Node.Current() {
		return x.send(s.behindFinding())
	}
	log := Finding{Check: "audit log", Detail: "can be written"}
	if err := s.Log.Record(audit.Change(audit.Actor{User: x.person.ID}, "doctor"), audit.Synced); err != nil {
		log.Problem = err.Error() + "; every call is refused until the database has room and can be reached"
	}
	vault := Finding{Check: "vault", Detail: "every connection opens"}
	if err := s.Connections.Check(x.person.ID); err != nil {
		vault.Problem = err.Error()
	}
	return x.sendAll(slices.Concat([]Finding{log, vault}, s.replicaFindings(ctx), s.notificationFindings(x.caller)))
}
