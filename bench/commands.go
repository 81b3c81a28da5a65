package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

const commandsCase = "cli" // how long a command takes from start to end

// timedCommand is a command, and what is done before each time that it is run.
type timedCommand struct {
	title        string
	before, args []string
}

var timedCommands = []timedCommand{
	{"`procura --version`", nil, []string{"--version"}},
	{"`procura --help`", nil, []string{"--help"}},
	{"`procura runs`, which starts the broker", []string{"stop"}, []string{"runs"}},
	{"`procura runs`, with the broker running", nil, []string{"runs"}},
	{"`procura env`", nil, []string{"env", "--agent", "bench"}},
}

func (p *procura) measureCommands(ctx context.Context, s settings) (_ string, err error) {
	// A command is not a matter of one core.
	if err := pinSelf(ctx, s.proxyCPU, s.loadCPU); err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, pinSelf(ctx, s.loadCPU)) }()
	small, errSmall := p.timeCommands(ctx, "cli-small", unchanged)
	large, errLarge := p.timeCommands(ctx, "cli-large", crowded)
	if err := errors.Join(errSmall, errLarge); err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("| Command | One agent, ms | 1,000 agents and 10,000 rules, ms |\n|---|--:|--:|\n")
	for i, c := range timedCommands {
		fmt.Fprintf(&text, "| %s | %.1f | %.1f |\n", c.title, small[i], large[i])
	}
	return text.String(), nil
}

// timeCommands returns the median of each command, in a state folder of its own.
func (p *procura) timeCommands(ctx context.Context, folder string, edit func(string) string) (medians []float64, err error) {
	if p, err = newState(ctx, p.lab, p.binary, folder, edit); err != nil {
		return nil, err
	}
	defer func() { _, _ = p.command(context.WithoutCancel(ctx), "", "stop") }()
	if err := p.connect(ctx); err != nil {
		return nil, err
	}
	for _, c := range timedCommands {
		millis, err := p.timeCommand(ctx, c)
		if err != nil {
			return nil, err
		}
		medians = append(medians, median(millis))
	}
	return medians, nil
}

func (p *procura) timeCommand(ctx context.Context, c timedCommand) (millis []float64, _ error) {
	for range launches {
		if c.before != nil {
			if _, err := p.command(ctx, "", c.before...); err != nil {
				return nil, err
			}
		}
		start := time.Now()
		if _, err := p.command(ctx, "", c.args...); err != nil {
			return nil, err
		}
		millis = append(millis, time.Since(start).Seconds()*1e3)
	}
	return millis, nil
}
