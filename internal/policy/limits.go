package policy

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/when"
)

// Constraints are AAP's constraints as the file spells them.
type Constraints struct {
	MaxRequestsPerMinute  Count    `yaml:"max_requests_per_minute"`
	MaxRequestsPerHour    Count    `yaml:"max_requests_per_hour"`
	MaxRequestsPerDay     Count    `yaml:"max_requests_per_day"`
	DomainsAllowed        []string `yaml:"domains_allowed"`
	DomainsBlocked        []string `yaml:"domains_blocked"`
	IPRangesAllowed       []string `yaml:"ip_ranges_allowed"`
	TimeWindow            *Window  `yaml:"time_window"`
	MaxDepth              *int     `yaml:"max_depth"`
	AllowedMethods        []string `yaml:"allowed_methods"`
	MaxRequestSize        Size     `yaml:"max_request_size"`
	MaxResponseSize       Size     `yaml:"max_response_size"`
	DataClassificationMax string   `yaml:"data_classification_max"`
	AllowedRegions        []string `yaml:"allowed_regions"`
	RequireEncryption     *bool    `yaml:"require_encryption"`
}

// Claim states the constraints as a token does.
func (c Constraints) Claim() aap.Constraints {
	return aap.Constraints{
		MaxRequestsPerMinute: int(c.MaxRequestsPerMinute), MaxRequestsPerHour: int(c.MaxRequestsPerHour), MaxRequestsPerDay: int(c.MaxRequestsPerDay),
		DomainsAllowed: c.DomainsAllowed, DomainsBlocked: c.DomainsBlocked, IPRangesAllowed: c.IPRangesAllowed,
		TimeWindow: c.TimeWindow.claim(), MaxDepth: c.MaxDepth, AllowedMethods: upper(c.AllowedMethods),
		MaxRequestSize: int64(c.MaxRequestSize), MaxResponseSize: int64(c.MaxResponseSize),
		DataClassificationMax: strings.ToLower(c.DataClassificationMax), AllowedRegions: upper(c.AllowedRegions), RequireEncryption: c.RequireEncryption,
	}
}

// Check refuses constraints that no token could carry.
func (c Constraints) Check() error {
	if err := (aap.Capability{Action: aap.WebRead, Constraints: c.Claim()}).Check(); err != nil {
		return faultOf(err)
	}
	return c.TimeWindow.check()
}

// faultOf is for the author of the file, who may see the cause.
func faultOf(err error) error {
	if known, ok := errors.AsType[*aap.Error](err); ok && known.Cause != "" {
		return errors.New(strings.TrimPrefix(known.Cause, "capabilities[0]: "))
	}
	return err
}

func (c Constraints) rates() aap.Rates {
	return aap.Rates{PerMinute: int(c.MaxRequestsPerMinute), PerHour: int(c.MaxRequestsPerHour), PerDay: int(c.MaxRequestsPerDay)}
}

func upper(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		words[i] = strings.ToUpper(word)
	}
	return words
}

// Count is a number of calls. The file cannot say 0, which would read as no limit.
type Count int

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Count) UnmarshalText(typed []byte) error {
	n, err := text.ParseWhole(string(typed))
	if err != nil || n < 1 || n > math.MaxInt32 {
		return errors.New("write a whole number of 1 or more, with no point or comma; to allow nothing, set the verdict to deny")
	}
	*c = Count(n)
	return nil
}

// Size is a number of bytes, which the file may give with a unit.
type Size int64

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Size) UnmarshalText(typed []byte) error {
	units := map[string]float64{"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "ki": 1 << 10, "mi": 1 << 20, "gi": 1 << 30}
	suffix := strings.TrimLeft(string(typed), "0123456789._")
	number := strings.ReplaceAll(strings.TrimSuffix(string(typed), suffix), "_", "")
	n, err := strconv.ParseFloat(number, 64)
	size := math.Round(n * units[strings.ToLower(strings.TrimSpace(suffix))])
	// With three digits after the point, it may group thousands.
	if _, decimals, _ := strings.Cut(number, "."); err != nil || len(decimals) > 2 || size < 1 || size > 1<<53 {
		return errors.New("write a number of bytes of 1 or more, or a number such as 1.5 with kB, MB, GB, KiB, MiB or GiB")
	}
	*s = Size(size)
	return nil
}

// Window is the time from Start up to End.
type Window struct {
	Start Instant `yaml:"start"`
	End   Instant `yaml:"end"`
}

// Instant is a time with its zone.
type Instant struct{ time.Time }

// UnmarshalText implements encoding.TextUnmarshaler.
func (i *Instant) UnmarshalText(typed []byte) (err error) {
	i.Time, err = when.Zoned(string(typed))
	return err
}

func (w *Window) claim() *aap.Window {
	if w == nil {
		return nil
	}
	return &aap.Window{Start: w.Start.Time, End: w.End.Time}
}

func (w *Window) check() error {
	if w != nil && !w.Start.Before(w.End.Time) {
		return errors.New("time_window must end after it starts")
	}
	return nil
}

// Limit is one block of an agent's constraints. Its rates count all the calls that it covers together.
type Limit struct {
	// On is empty for the block that covers all actions.
	On          Selector        `json:"on,omitempty"`
	Constraints aap.Constraints `json:"constraints"`
}

// Limits returns the blocks of constraints that hold for a need.
func (v *View) Limits(n Need) []Limit {
	var limits []Limit
	for on, c := range v.agent.constraintsOn(n) {
		limits = append(limits, Limit{on, c.Claim()})
	}
	return append(limits, v.argumentLimits(n)...)
}

// Budgets appends the counts that a call with this need adds to. Each is kept per agent and person.
func (v *View) Budgets(limits []aap.Limit, n Need) []aap.Limit {
	for on, c := range v.agent.constraintsOn(n) {
		if rates := c.rates(); rates != (aap.Rates{}) {
			limits = append(limits, aap.Limit{Budget: aap.Budget{Subject: v.User, Holder: v.Agent, Action: string(on)}, Rates: rates})
		}
	}
	return limits
}

// Constrained reports whether the agent has any constraints.
func (v *View) Constrained() bool {
	return v.agent.Constraints != nil || len(v.agent.PermissionConstraints) > 0
}

func (a *Agent) constraintsOn(n Need) func(yield func(Selector, *Constraints) bool) {
	return func(yield func(Selector, *Constraints) bool) {
		if a.Constraints != nil && !yield("", a.Constraints) || len(a.PermissionConstraints) == 0 {
			return
		}
		for _, on := range slices.Sorted(maps.Keys(a.PermissionConstraints)) {
			if c := a.PermissionConstraints[on]; on.Covers(n) && !yield(on, &c) {
				return
			}
		}
	}
}

// Constrain merges the agent's constraints on a need into a capability. It returns false if together they allow nothing.
func (v *View) Constrain(c aap.Capability, n Need) (_ aap.Capability, ok bool) {
	for _, limit := range v.Limits(n) {
		if c, ok = aap.Narrow(aap.Capability{Action: c.Action, Constraints: limit.Constraints}, c); !ok {
			return c, false
		}
	}
	return c, true
}
