package people_test

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/test/harness"
)

// rule is what an operation must ask of its caller, and an input for it, in which $RUN, $REQUEST and $GRANT stand for IDs.
type rule struct {
	roles string
	limit int
	input string
}

const (
	anyone    = "owner admin member auditor"
	actors    = "owner admin member"
	overseers = "owner admin auditor"
	admins    = "owner admin"
)

const (
	notInRun = 1 << iota
	socketOnly
	changes
	streams
)

// rules is written apart from the operations on purpose. A new operation fails the tests until it is here.
var rules = map[string]rule{
	"status":                 {anyone, 0, `{}`},
	"stop":                   {"owner", notInRun | socketOnly | changes, `{}`},
	"diagnose":               {actors, 0, `{}`},
	"metrics":                {overseers, notInRun, `{}`},
	"roots":                  {anyone, 0, `{}`},
	"signin/link":            {"owner", notInRun | socketOnly, `{"page":"/"}`},
	"people":                 {anyone, 0, `{}`},
	"people/role":            {admins, notInRun | changes, `{"id":"member-1","role":"admin"}`},
	"people/disable":         {admins, notInRun | changes, `{"id":"member-1"}`},
	"people/enable":          {admins, notInRun | changes, `{"id":"member-1"}`},
	"connectors":             {anyone, 0, `{"resolution":true}`},
	"connectors/show":        {anyone, 0, `{"id":"acme"}`},
	"connectors/set":         {admins, notInRun | changes, `{"connector":"microsoft-mail","with":{"host":"graph.microsoft.us"}}`},
	"connections":            {anyone, 0, `{}`},
	"connections/add":        {actors, notInRun | changes, `{"connector":"acme","token":"another-0123456789-token"}`},
	"connections/plan":       {actors, notInRun, `{"connector":"acme"}`},
	"connections/begin":      {actors, notInRun | changes, `{"wish":{"connector":"acme"}}`},
	"connections/finish":     {actors, notInRun | changes, `{"query":"state=none"}`},
	"connections/device":     {actors, notInRun | changes, `{"connector":"acme"}`},
	"connections/app":        {admins, notInRun | changes, `{"connector":"acme","client_id":"procura"}`},
	"connections/remove":     {actors, notInRun | changes, `{"id":"acme"}`},
	"answers":                {actors, 0, `{"id":"question"}`},
	"answers/put":            {actors, notInRun | changes, `{"key":"question","yes":true}`},
	"agents":                 {anyone, 0, `{}`},
	"agents/survey":          {anyone, 0, `{}`},
	"agents/show":            {anyone, 0, `{"id":"bot"}`},
	"runs":                   {anyone, 0, `{}`},
	"runs/start":             {actors, changes, `{"agent":"bot","ttl":60000000000}`},
	"runs/end":               {actors, changes, `{"id":"$RUN"}`},
	"runs/ports":             {"owner", notInRun | socketOnly | changes, `{"run":"$RUN"}`},
	"runs/network":           {"owner", socketOnly | changes, `{"run":"$RUN"}`},
	"runs/tunnel":            {actors, changes, `{"id":"$RUN"}`},
	"runs/history":           {anyone, 0, `{}`},
	"runs/show":              {anyone, 0, `{"id":"$RUN"}`},
	"runs/chart":             {anyone, 0, `{"run":"$RUN"}`},
	"requests":               {anyone, 0, `{}`},
	"requests/show":          {anyone, notInRun, `{"id":"$REQUEST"}`},
	"requests/raw":           {actors, notInRun, `{"id":"$REQUEST"}`},
	"requests/approve":       {actors, notInRun | changes, `{"id":"$REQUEST"}`},
	"requests/rejected":      {anyone, 0, `{}`},
	"requests/unreject":      {actors, notInRun | changes, `{"id":"$REQUEST"}`},
	"requests/reject":        {actors, notInRun | changes, `{"id":"$REQUEST"}`},
	"grants":                 {anyone, 0, `{}`},
	"grants/revoke":          {actors, notInRun | changes, `{"id":"$GRANT"}`},
	"consents":               {anyone, 0, `{}`},
	"consents/revoke":        {actors, notInRun | changes, `{"id":"con_none"}`},
	"sources/open":           {admins, notInRun | changes, `{"origins":[]}`},
	"policy":                 {anyone, 0, `{}`},
	"policy/check":           {anyone, 0, `{"agent":"bot","method":"POST","url":"https://api.acme.test/items"}`},
	"policy/limit":           {actors, notInRun | changes, `{"agent":"bot","connector":"acme","arguments":{"id":["1"]}}`},
	"policy/set":             {actors, notInRun | changes, `{"agent":"bot","connector":"acme","permission":"items:read","verdict":"deny"}`},
	"policy/tighten":         {actors, notInRun | changes, `{"agent":"bot"}`},
	"policy/suggest":         {anyone, 0, `{"id":"$RUN"}`},
	"audit":                  {anyone, 0, `{}`},
	"audit/search":           {anyone, 0, `{"text":"bot today"}`},
	"audit/export":           {anyone, 0, `{"format":"csv"}`},
	"audit/proof":            {overseers, 0, `{}`},
	"audit/checkpoint":       {overseers, 0, `{}`},
	"audit/key":              {overseers, 0, `{}`},
	"audit/prune":            {"owner", notInRun | changes, `{"before":"2020-01-01T00:00:00Z"}`},
	"audit/verify":           {overseers, 0, `{}`},
	"usage":                  {anyone, 0, `{}`},
	"usage/recount":          {admins, notInRun | changes, `{}`},
	"notifications/test":     {admins, notInRun | changes, `{}`},
	"clients":                {overseers, 0, `{}`},
	"clients/secret":         {admins, notInRun | changes, `{"id":"worker"}`},
	"clients/remove":         {admins, notInRun | changes, `{"id":"worker"}`},
	"backends":               {anyone, 0, `{}`},
	"published":              {overseers, 0, `{}`},
	"executions":             {overseers, notInRun, `{}`},
	"published/keys":         {overseers, 0, `{}`},
	"published/issue":        {admins, notInRun | changes, `{"name":"partner"}`},
	"published/revoke":       {admins, notInRun | changes, `{"id":"partner"}`},
	"mandates":               {anyone, 0, `{}`},
	"mandates/give":          {actors, notInRun | changes, `{"client":"worker","agents":["bot"]}`},
	"mandates/revoke":        {actors, notInRun | changes, `{"id":"worker"}`},
	"tokens/issue":           {actors, notInRun | changes, `{"agent":"bot"}`},
	"tokens/exchange":        {actors, changes, `{"token":"none","child":{"agent":"bot"}}`},
	"tokens/inspect":         {anyone, 0, `{"token":"none"}`},
	"tokens/revoke":          {actors, changes, `{"token":"none"}`},
	"tasks/end":              {actors, notInRun | changes, `{"id":"task-1"}`},
	"keys":                   {anyone, 0, `{}`},
	"keys/rotate":            {admins, notInRun | changes, `{}`},
	"keys/all":               {overseers, 0, `{}`},
	"keys/rotate/master":     {admins, notInRun | changes, `{"finish":true}`},
	"keys/rotate/data":       {admins, notInRun | changes, `{}`},
	"keys/rotate/ca":         {admins, notInRun | changes, `{}`},
	"backup":                 {admins, notInRun, `{}`},
	"remote-skills":          {anyone, notInRun, `{}`},
	"remote-skills/sources":  {anyone, 0, `{}`},
	"remote-skills/discover": {actors, notInRun | changes, `{"provider":"none"}`},
	"remote-skills/add":      {admins, notInRun | changes, `{"url":"http://skills.acme.test"}`},
	"remote-skills/remove":   {admins, notInRun | changes, `{"id":"none"}`},
	"remote-skills/fetch":    {actors, notInRun | changes, `{"id":"none"}`},
	"remote-skills/review":   {overseers, notInRun, `{"id":"tongues"}`},
	"remote-skills/decide":   {admins, notInRun | changes, `{"id":"none","digest":"","choices":[]}`},
	"remote-skills/invoke":   {actors, notInRun | changes, `{"skill":"none"}`},

	"mcp/servers": {anyone, 0, `{}`},
	"mcp/add":     {admins, notInRun | changes, `{"name":"notes","url":"https://mcp.acme.test/mcp"}`},
	"mcp/remove":  {admins, notInRun | changes, `{"id":"none"}`},
	"mcp/fetch":   {actors, notInRun | changes, `{"id":"none"}`},
	"mcp/log":     {actors, notInRun, `{"id":"files"}`},
	"mcp/review":  {overseers, notInRun, `{"id":"wiki"}`},
	"mcp/decide":  {admins, notInRun | changes, `{"id":"none","digest":"","choices":[]}`},
	"changes":     {anyone, streams, `{}`},
}

// Guards against approval routes that trust the network: from loopback, with no token or an agent's, nothing is served.
func TestEveryOperationAgainstEveryCaller(t *testing.T) {
	w := newTeam(t)
	agent := w.agent(owner)
	handle := agent.Env["PROCURA_TOKEN"]
	served := w.operations()
	for name := range rules {
		if _, ok := served[name]; !ok {
			t.Errorf("%s is not served", name)
		}
	}
	for name, op := range served {
		r, ok := rules[name]
		if !ok {
			t.Errorf("%s has no rule in this test", name)
			continue
		}
		if strings.Join(op.Roles, " ") != r.roles || op.ForPeople != (r.limit&notInRun != 0) || op.SocketOnly != (r.limit&socketOnly != 0) {
			t.Errorf("%s is described as %+v, want %+v", name, op, r)
		}
		if err := validate(t, pointerTo(name)+"/requestBody/content/application~1json/schema", r.input); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		// Only a caller who is let in learns that the input is bad, and so nothing is carried out.
		try := func(who string, c caller, refusal int, admitted bool) {
			if admitted {
				refusal = 400
			}
			if reply := c.post(name, `{"no_such_field":1}`); reply.Status != refusal {
				t.Errorf("%s by %s: status %d, want %d: %s", name, who, reply.Status, refusal, reply.Body)
			}
		}
		for id, role := range roles {
			try(id, w.as(id), 403, strings.Contains(r.roles, string(role)) && r.limit&socketOnly == 0)
		}
		try("the socket", w.as(local), 403, true)
		try("the socket, from a run", w.as(local).with("Procura-Handle", handle), 403, r.limit&notInRun == 0)
		try("an owner, from a run", w.as(owner).with("Procura-Handle", handle), 403, r.limit&(notInRun|socketOnly) == 0)
		try("nobody", w.bearing(""), 401, false)
		try("a handle", w.bearing(handle), 401, false)
		try("a handle in its own header", w.bearing("").with("Procura-Handle", handle), 401, false)
		try("a placeholder", w.bearing(agent.Env["ACME_TOKEN"]), 401, false)
		if r.limit&changes != 0 && strings.Contains(r.roles, "auditor") {
			t.Errorf("an auditor may call %s", name)
		}
	}
}

const heldBody = "words-in-a-held-body"

// busy gives a member a connection, a run, a grant and a pending request.
func (w *team) busy() (a *harness.Agent, ids *strings.Replacer) {
	a = w.agent(member)
	a.Expect(200, "GET", items, "")
	w.as(member).expect(200, "requests/approve", byID, w.ask(a, action, "POST", orders, "1"))
	a.Expect(200, "POST", orders, "1")
	grant := list[approval.Result](w.as(member), "requests/approve", always, w.ask(a, action, "POST", items, "1"))[0].Grants[0]
	request := a.Expect(403, "POST", orders, `{"note":"`+heldBody+`"}`, "Content-Type: application/json").Refusal().RequestID
	return a, strings.NewReplacer("$RUN", a.Env["PROCURA_RUN"], "$REQUEST", request, "$GRANT", grant.ID)
}

func TestAMemberLearnsAndChangesNothingOfAnother(t *testing.T) {
	w := newTeam(t)
	a, ids := w.busy()
	unknown := strings.NewReplacer("$RUN", "run_none", "$REQUEST", "req_none", "$GRANT", "grant_none")
	theirs := strings.Fields(ids.Replace(member + " $RUN $REQUEST $GRANT " + heldBody))
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		r := rules[name]
		if !strings.Contains(r.roles, "member") || r.limit&streams != 0 {
			continue
		}
		reply := w.as(other).post(name, "%s", ids.Replace(r.input))
		if strings.Contains(r.input, "$") {
			asUnknown := strings.NewReplacer(theirs[1], "run_none", theirs[2], "req_none", theirs[3], "grant_none").Replace(reply.Body)
			if none := w.as(other).post(name, "%s", unknown.Replace(r.input)); reply.Status != 404 || none.Status != 404 || asUnknown != none.Body {
				t.Errorf("%s: another's ID gives %d %s, and an unknown one %d %s", name, reply.Status, reply.Body, none.Status, none.Body)
			}
			continue
		}
		for _, mark := range theirs {
			if strings.Contains(reply.Body, mark) {
				t.Errorf("%s shows %s: %.600s", name, mark, reply.Body)
			}
		}
	}
	for name, input := range map[string]string{
		"audit": `{"user":%q}`, "audit/search": `{"filter":{"user":%q}}`, "audit/export": `{"format":"jsonl","filter":{"user":%q}}`,
	} {
		if body := w.as(other).post(name, input, member).Body; strings.Contains(body, theirs[1]) {
			t.Errorf("%s takes another's name: %.600s", name, body)
		}
	}
	if body := w.as(other).expect(200, "usage", "{}").Body; strings.Contains(body, "acme") {
		t.Errorf("another's billable call is counted: %s", body)
	}
	a.Expect(200, "GET", items, "")
	a.Expect(200, "POST", items, "2")
	w.as(member).expect(200, "requests/show", byID, theirs[2])
}

func TestAnAuditorReadsAllButHeldBodies(t *testing.T) {
	w := newTeam(t)
	_, ids := w.busy()
	seen := map[string]string{}
	for name, r := range rules {
		if r.limit&(changes|streams) != 0 {
			continue
		}
		// These replies are also the ones that are held against the document with something in them.
		w.as(local).expect(200, name, "%s", ids.Replace(r.input))
		if strings.Contains(r.roles, "auditor") {
			seen[name] = w.as(auditor).expect(200, name, "%s", ids.Replace(r.input)).Body
			if strings.Contains(seen[name], heldBody) || strings.Contains(seen[name], acmeToken(member)) {
				t.Errorf("%s shows a body or a token: %.600s", name, seen[name])
			}
		}
	}
	for _, name := range []string{"people", "connections", "runs", "runs/history", "runs/show", "requests", "requests/show", "grants", "audit", "audit/search", "audit/export"} {
		contains(t, name+": "+seen[name], member)
	}
	for _, id := range []string{member, admin} {
		contains(t, w.as(id).expect(200, "requests/show", "%s", ids.Replace(`{"id":"$REQUEST"}`)).Body, heldBody)
	}
}

func TestAChangeOfRoleEndsOpenCalls(t *testing.T) {
	w := newTeam(t)
	w.connect(member) // so that the stream has a first line
	stream, err := w.as(auditor).open("POST", "audit", `{"follow":true}`)
	harness.Must(t, err)
	defer stream.Body.Close()
	w.Procura("user", "role", auditor, "member")
	var last string
	lines := bufio.NewScanner(stream.Body)
	for lines.Scan() {
		last = lines.Text()
	}
	harness.Must(t, lines.Err())
	contains(t, last, `"error":"your role has changed`)
	w.as(auditor).expect(403, "audit/verify", "{}")
}

func TestWhatTouchesTheBrokersMachineNeedsTheSocket(t *testing.T) {
	w := newTeam(t)
	for _, c := range [][2]string{
		{"runs/start", `{"agent":"bot","ttl":60000000000,"confined":true}`},
		{"connections/add", `{"agent_login":{}}`},
		{"connections/add", fmt.Sprintf(`{"connector":"new","token":%q,"define":{"bases":["https://new.test"],"login":["true"]}}`, acmeToken(owner))},
	} {
		contains(t, w.as(owner).expect(403, c[0], "%s", c[1]).Body, "management socket")
	}
	if body := w.as(member).expect(200, "status", "{}").Body; strings.Contains(body, w.State) {
		t.Errorf("a member sees the broker's paths: %s", body)
	}
}
