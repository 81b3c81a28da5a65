package connector

import (
	"slices"
	"strings"
	"sync"

	"github.com/procura-broker/procura/internal/text"
)

// permissionMap is the costly part of a connector, which waits for first use.
type permissionMap struct {
	mapped, builtin bool
	routeURLs       []string // of its absolute routes
	// load compiles the map, once. After an error the table is empty.
	load       func() (*table, error)
	resolution func() string
	// types reads what schema compiles, once.
	types  func() (*SchemaDefinition, error)
	schema func() (Schema, error)
	// targets are compiled once, too.
	targets func() (map[string]*Target, error)
}

func newPermissionMap(name string, d Definition, mapped bool, routeURLs []string, permissions func() (map[string]PermissionDefinition, error)) *permissionMap {
	build := func() (*table, error) {
		d, err := d, error(nil)
		if d.Permissions, err = permissions(); err != nil {
			return &table{}, blame(name, err)
		}
		t, err := compile(name, d, mapped)
		if err != nil {
			return &table{}, blame(name, err)
		}
		return t, nil
	}
	m := &permissionMap{
		mapped: mapped, routeURLs: routeURLs, load: sync.OnceValues(build),
		// It has a table of its own, so that listing the catalogue does not keep all of it in memory.
		resolution: sync.OnceValue(func() string {
			t, _ := build()
			return t.resolution(mapped, d.SafeMethods)
		}),
		types: func() (*SchemaDefinition, error) { return d.Schema, nil },
	}
	m.targets = sync.OnceValues(func() (map[string]*Target, error) { return compileTargets(d.Targets) })
	m.schema = sync.OnceValues(func() (Schema, error) {
		t, err := m.load()
		if err != nil {
			return nil, err
		}
		var s Schema
		types, err := m.types()
		if err == nil {
			s, err = t.compileSchema(types)
		}
		if err != nil {
			return nil, blame(name, err)
		}
		return s, nil
	})
	return m
}

// Resolution says how finely calls are told apart.
func (c *Connector) Resolution() string { return c.resolution() }

func (t *table) resolution(mapped, safeMethods bool) string {
	switch {
	case safeMethods:
		return "by HTTP method"
	case !mapped:
		return "whole service"
	}
	if len(t.aws.operations) > 0 {
		return text.Count(len(t.aws.operations), "operation")
	}
	var parts []string
	if t.routeCount > 0 || len(t.fields) == 0 {
		parts = append(parts, text.Count(t.routeCount, "route"))
	}
	if len(t.fields) > 0 {
		parts = append(parts, text.Count(len(t.fields), "GraphQL field"))
	}
	if slices.ContainsFunc(t.permissions, func(p *Permission) bool { return len(p.Data) > 0 }) {
		parts = append(parts, "nested fields")
	}
	if len(t.git) > 0 {
		parts = append(parts, "git")
	}
	return strings.Join(parts, ", ")
}
