package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

const mcpLogService = "mcp-log"

// MCPLog implements api.MCPHost. A person's processes may be on any replica, so it asks each.
func (s *Server) MCPLog(person, server string) []string {
	lines := s.stdio.Log(person, server)
	ctx, cancel := context.WithTimeout(s.ctx, 5*time.Second)
	defer cancel()
	for _, replica := range s.node.Replicas() {
		if replica.ID == s.node.ID() {
			continue
		}
		more, err := s.askForMCPLog(ctx, replica.ID, url.Values{"person": {person}, "server": {server}})
		if lines = append(lines, more...); err != nil {
			lines = append(lines, fmt.Sprintf("procura: the lines of the replica on %s are missing, as it did not answer", replica.Host))
		}
	}
	return lines
}

func (s *Server) askForMCPLog(ctx context.Context, replica string, query url.Values) (lines []string, _ error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, "/?"+query.Encode(), nil)
	if err != nil {
		return nil, err
	}
	response, err := s.node.Send(replica, mcpLogService, r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&lines)
	return lines, err
}

func (s *Server) serveMCPLog(w http.ResponseWriter, r *http.Request) {
	_ = json.NewEncoder(w).Encode(s.stdio.Log(r.FormValue("person"), r.FormValue("server"))) // the asker may have gone
}
