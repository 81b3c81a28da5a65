package connector

import (
	"errors"
	"slices"
	"strings"
)

// Labels say what a destination is, for the constraints that ask. One that asks about a label which is missing denies.
type Labels struct {
	DataClassification string `yaml:"data_classification,omitempty" json:"data_classification,omitempty" case:"lower"`
	Region             string `yaml:"region,omitempty" json:"region,omitempty"`
	NetworkZone        string `yaml:"network_zone,omitempty" json:"network_zone,omitempty"`
}

// Canonical returns the labels as claims spell them.
func (l Labels) Canonical() Labels {
	return Labels{strings.ToLower(l.DataClassification), strings.ToUpper(l.Region), l.NetworkZone}
}

// Check refuses a label that no constraint could name.
func (l Labels) Check() error {
	switch l = l.Canonical(); {
	case !slices.Contains([]string{"", "public", "internal", "confidential", "restricted"}, l.DataClassification):
		return errors.New("labels.data_classification: write public, internal, confidential or restricted")
	case l.Region != "" && (len(l.Region) != 2 || strings.Trim(l.Region, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != ""):
		return errors.New("labels.region: write a country's two letters, such as DE")
	}
	return nil
}
