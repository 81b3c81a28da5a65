package api

import (
	"context"
	"net/http"
	"sync"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/backup"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/ci"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/lease"
	"github.com/procura-broker/procura/internal/mandate"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/notify"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/usage"
)

// Host is the process that the API runs in.
type Host interface {
	Status() Status
	// Refresh puts a changed procura.yaml in force, so that a command sees the edit made just before it.
	Refresh()
	// Define adds or replaces a connector that is kept in the database; nil removes it, unless the file relies on it.
	Define(ctx context.Context, by, name string, d *connector.Definition) error
	AgentFiles() agentenv.Files
	Stop()
}

// Server answers the operations.
type Server struct {
	Host        Host
	Node        *cluster.Node
	People      *people.Directory
	Links       Links
	DB          *store.Store
	Log         *audit.Log
	Usage       *usage.Ledger
	Runs        *run.Registry
	Broker      *broker.Broker
	Queue       *approval.Queue
	Connections *credential.Connections
	Send        oauthflow.Send // reaches providers
	Consents    *consent.Book
	Networks    *network.Networks
	Gateway     *gateway.Gateway
	MCP         MCPHost
	Notifier    *notify.Notifier
	OAuth       *authserver.Server
	Clients     *oauthclient.Registry
	Mandates    *mandate.Book
	Published   *publish.Service
	Skills      *remoteskill.Service
	SkillHost   SkillHost
	AuditHost   AuditHost
	Leases      *lease.Keeper
	CI          *ci.Gate
	Metrics     func() (string, error)
	Keys        *rotation.Service
	Backups     *backup.Source
	// Welcome lifts the limits for strangers from the request of a CI job.
	Welcome func(w http.ResponseWriter, r *http.Request, user string)

	connecting sync.Mutex
	launchers  sync.Map // by process ID, to *run.Run
	turns      sync.Map // by turnParty, to a channel that is full while a large input is served
	registered sync.Once
	routes     map[string]route
}

func (s *Server) register() {
	s.routes = map[string]route{}
	GetStatus.serve(s, s.status)
	CreateLink.serve(s, s.createLink)
	GetRoots.serve(s, s.roots)
	Stop.serve(s, s.stop)
	ReadMetrics.serve(s, s.readMetrics)
	ListPeople.serve(s, s.listPeople)
	AssignRole.serveEnding(s, s.assignRole)
	DisablePerson.serveEnding(s, s.disablePerson)
	EnablePerson.serve(s, s.enablePerson)
	Diagnose.serve(s, s.diagnose)
	ListConnectors.serve(s, s.listConnectors)
	ShowConnector.serve(s, s.showConnector)
	SetConnector.serve(s, s.setConnector)
	AddConnection.serve(s, s.connect)
	Disconnect.serve(s, s.disconnect)
	s.registerConnecting()
	RecallAnswer.serve(s, s.recallAnswer)
	KeepAnswer.serve(s, s.keepAnswer)
	ListAgents.serve(s, s.listAgents)
	StartRun.serve(s, s.startRun)
	FinishRun.serveEnding(s, s.endRun)
	ChangePorts.serve(s, s.changePorts)
	attachNetwork.route(s, s.attachNetwork)
	openTunnel.route(s, s.openTunnel)
	ListRuns.serve(s, s.listRuns)
	ListRequests.serve(s, s.listRequests)
	ShowRequest.serve(s, s.showRequest)
	RawRequest.serve(s, s.rawRequest)
	ApproveRequest.serve(s, s.approve)
	RejectRequest.serve(s, s.reject)
	ListRejections.serve(s, s.listRejections)
	Unreject.serve(s, s.unreject)
	ListGrants.serve(s, s.listGrants)
	RevokeGrant.serveEnding(s, s.revokeGrant)
	ListConsents.serve(s, s.listConsents)
	RevokeConsent.serveEnding(s, s.revokeConsent)
	OpenSources.serve(s, s.openSources)
	ShowPolicy.serve(s, s.showPolicy)
	CheckPolicy.serve(s, s.checkPolicy)
	TestNotifications.serve(s, s.testNotifications)
	SurveyAgents.serve(s, s.surveyAgents)
	ShowAgent.serve(s, s.showAgent)
	SetVerdict.serve(s, s.setVerdict)
	SetLimit.serve(s, s.setLimit)
	TightenAgent.serve(s, s.tightenAgent)
	ListConnections.serve(s, s.listConnections)
	RunHistory.serve(s, s.runHistory)
	ShowRun.serve(s, s.showRun)
	ChartCalls.serve(s, s.chartCalls)
	SuggestPolicy.serve(s, s.suggestPolicy)
	WatchChanges.serve(s, s.watchChanges)
	SearchAudit.serve(s, s.searchAudit)
	ExportAudit.serve(s, s.exportAudit)
	CountBillable.serve(s, s.countBillable)
	RecountUsage.serve(s, s.recountUsage)
	s.registerAudit()
	s.registerMCP()
	s.registerKeys()
	IssueToken.serve(s, s.issueToken)
	ExchangeToken.serve(s, s.exchangeToken)
	InspectToken.serve(s, s.inspectToken)
	RevokeToken.serveEnding(s, s.revokeToken)
	EndTask.serveEnding(s, s.endTask)
	ListKeys.serve(s, s.listKeys)
	RotateKey.serve(s, s.rotateKey)
	ListClients.serve(s, s.listClients)
	MakeClientSecret.serve(s, s.makeClientSecret)
	RemoveClient.serveEnding(s, s.removeClient)
	ListBackends.serve(s, s.listBackends)
	s.registerPublished()
	s.registerRemoteSkills()
	ListMandates.serve(s, s.listMandates)
	GiveMandate.serve(s, s.giveMandate)
	RevokeMandate.serveEnding(s, s.revokeMandate)
}
