// Package aws knows how AWS names its endpoints and S3 its operations, and signs requests to them.
package aws

import (
	"slices"
	"strings"
)

// S3 is the service whose requests are named by method, path and sub-resource.
const S3 = "s3"

// Endpoint is what a host's name says about the service behind it.
type Endpoint struct {
	Service string
	Region  string // empty for a global endpoint
	Bucket  string // of a virtual host of S3
}

// ParseEndpoint reports false for a host that is no API of AWS itself. Customers run servers of their own
// below amazonaws.com, such as instances and API gateways, and a signed request must not reach those.
func ParseEndpoint(host string) (e Endpoint, ok bool) {
	name, ok := strings.CutSuffix(host, ".amazonaws.com")
	if !ok {
		if name, ok = strings.CutSuffix(host, ".api.aws"); !ok {
			return e, false
		}
	}
	front, last := cutLast(name)
	switch {
	case IsRegion(last):
		e.Region = last
		front, last = cutLast(front)
	case front == "iam" && (last == "global" || last == "us-gov"):
		front, last = "", front
	}
	if last == "dualstack" {
		front, last = cutLast(front)
	}
	e.Service = strings.TrimSuffix(last, "-fips")
	if region, old := strings.CutPrefix(e.Service, "s3-"); old && e.Region == "" && IsRegion(region) {
		e.Service, e.Region = S3, region
	}
	switch {
	case e.Service == S3, e.Service == "s3-accelerate", e.Service == "s3-external-1":
		e.Service, e.Bucket = S3, front
	case e.Service == "ddb" && IsAccount(front):
		e.Service = "dynamodb"
	case e.Service == "" || strings.HasPrefix(e.Service, "s3-website"):
		return e, false
	case front != "":
		// Two-part names of services whose first part no customer can choose.
		e.Service = front + "." + e.Service
		return e, slices.Contains([]string{"api.ecr", "api.pricing", "api.sagemaker", "runtime.sagemaker", "streams.dynamodb"}, e.Service)
	}
	return e, true
}

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyz"
)

func only(text, allowed string) bool { return text != "" && strings.Trim(text, allowed) == "" }

func cutLast(name string) (front, last string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

// IsAccount reports whether a text has the form of an account's ID.
func IsAccount(text string) bool { return len(text) == 12 && only(text, digits) }

// IsRegion reports whether a name has the form of eu-west-1 or us-gov-east-1.
func IsRegion(name string) bool {
	parts := strings.Split(strings.Replace(name, "us-gov-", "us-", 1), "-")
	return len(parts) == 3 && len(parts[0]) == 2 && only(parts[0]+parts[1], letters) && only(parts[2], digits)
}

// Scope reads the region and service out of the Authorization header of Signature Version 4.
func Scope(authorization string) (region, service string, ok bool) {
	rest, ok := strings.CutPrefix(authorization, "AWS4-HMAC-SHA256 Credential=")
	credential, _, _ := strings.Cut(rest, ",")
	parts := strings.Split(credential, "/")
	if !ok || len(parts) != 5 || !IsRegion(parts[2]) || !only(parts[3], letters+digits+"-") {
		return "", "", false
	}
	return parts[2], parts[3], true
}

// TargetPrefix is what precedes the operation in a service's X-Amz-Target, or "" if it takes no such header.
func TargetPrefix(service string) string {
	switch service {
	case "dynamodb":
		return "DynamoDB_20120810."
	case "sqs":
		return "AmazonSQS."
	case "logs":
		return "Logs_20140328."
	case "secretsmanager":
		return "secretsmanager."
	}
	return ""
}

// TakesAction reports whether a service reads its operation from the field Action.
func TakesAction(service string) bool {
	return service == "sts" || service == "iam" || service == "ec2" || service == "sqs"
}
