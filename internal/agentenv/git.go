package agentenv

import (
	"strconv"
	"strings"
)

const (
	gitCount       = "GIT_CONFIG_COUNT"
	gitKeyPrefix   = "GIT_CONFIG_KEY_"
	gitValuePrefix = "GIT_CONFIG_VALUE_"
)

// configureGit appends to the configuration that git takes from the environment,
// which outranks its files.
func configureGit(vars map[string]string, proxy string, inherited func(string) string) {
	count, err := strconv.Atoi(inherited(gitCount))
	if err != nil || count < 0 {
		count = 0
	}
	add := func(key, value string) {
		vars[gitKeyPrefix+strconv.Itoa(count)] = key
		vars[gitValuePrefix+strconv.Itoa(count)] = value
		count++
	}
	add("http.proxy", proxy)
	// An empty helper clears the list. Otherwise git stores the handle with the
	// person's helper, and asks it for their password when an upstream says 401.
	add("credential.helper", "")
	// Over HTTP/2, libcurl may read on after the end of a large push, and git 2.39 then waits for ever.
	add("http.version", "HTTP/1.1")
	vars[gitCount] = strconv.Itoa(count)

	vars["GIT_HTTP_PROXY_AUTHMETHOD"] = "basic" // sent at once, not after a 407
	vars["GIT_ASKPASS"] = ""                    // also turns off core.askPass and SSH_ASKPASS
	vars["GIT_TERMINAL_PROMPT"] = "0"
}

// gitStandIn returns a harmless entry to take the place of a withheld part of
// git's configuration: git refuses to run when a counted one is missing.
func gitStandIn(name string) (entry string, ok bool) {
	if strings.HasPrefix(name, gitKeyPrefix) {
		return name + "=procura.withheld", true
	}
	return name + "=", strings.HasPrefix(name, gitValuePrefix)
}
