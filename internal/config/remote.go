package config

import (
	"cmp"
	"errors"
	"time"
)

// Remote tunes the runs whose launcher is on another machine.
type Remote struct {
	// Grace is how long a launcher may be out of reach before its run ends.
	Grace Duration `yaml:"grace"`
}

// CIRule lets the jobs of one workflow sign in with their platform's token. Its key in the file is its name.
type CIRule struct {
	// Platform is github or gitlab.
	Platform string `yaml:"platform" case:"lower"`
	// Issuer is needed for a platform that a company hosts itself.
	Issuer       string `yaml:"issuer"`
	Repository   string `yaml:"repository"`
	RepositoryID string `yaml:"repository_id"`
	// Workflow is a file in .github/workflows, or the path of GitLab's pipeline file.
	Workflow string `yaml:"workflow"`
	// Ref is a whole git ref, which may end in *.
	Ref         string `yaml:"ref"`
	Environment string `yaml:"environment"`
	// Events are what may have started the job. The default has only those that take write access.
	Events []string `yaml:"events"`
	// Claims are further claims that the token must have, exactly.
	Claims map[string]string `yaml:"claims"`
	Agent  string            `yaml:"agent"`
	// Owner is the person who answers for the jobs.
	Owner string `yaml:"owner"`
	// TTL is how long a job's sign-in and its runs last at most.
	TTL Duration `yaml:"ttl"`
	// With neither of these, the keys are found by discovery.
	JWKSFile string `yaml:"jwks_file"`
	JWKSURI  string `yaml:"jwks_uri"`
}

func (c *Config) loadRemote() error {
	for name, rule := range c.CI {
		rule.JWKSFile = c.publicFile(rule.JWKSFile)
		c.CI[name] = rule
	}
	if c.Remote.Grace = cmp.Or(c.Remote.Grace, Duration(30*time.Second)); c.Remote.Grace < Duration(time.Second) {
		return c.Blame(errors.New("write a second or more"), "remote", "grace")
	}
	return nil
}
