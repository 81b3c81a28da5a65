package minting_test

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	staticID     = "AKIASTANDIN000000001"
	staticSecret = "standin/static+secret/0123456789abcdefghi"
	staticKeys   = "[default]\r\naws_access_key_id = " + staticID + "\r\naws_secret_access_key = " + staticSecret
	role         = "arn:aws:iam::123456789012:role/agents"
	reports      = "https://reports.s3.eu-west-1.amazonaws.com"
)

// cloud stands in for AWS.
type cloud struct {
	*harness.World
	*harness.Upstream
	mu       sync.Mutex
	keys     map[string]awsKey
	objects  map[string][]byte
	sessions []string
	// calls has "KEY region/service payload" for each request whose signature was right.
	calls []string
}

func newCloud(t *testing.T, policy string) *cloud {
	c := &cloud{World: newWorld(t), keys: map[string]awsKey{staticID: {secret: staticSecret}}, objects: map[string][]byte{"/q1.txt": []byte("figures")}}
	c.Upstream = c.World.Upstream(c.serve, "*.amazonaws.com", "*.eu-west-1.amazonaws.com", "*.s3.eu-west-1.amazonaws.com")
	c.Configure("approvals: {hold: 0s}\nagents: {worker: {permission_policies: {aws: {" + policy + "}}}}")
	return c
}

func (c *cloud) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	c.mu.Lock()
	defer c.mu.Unlock()
	id, scope, err := verify(r, body, func(id string) awsKey { return c.keys[id] })
	if err != nil {
		c.T.Errorf("%s %s%s: %v", r.Method, r.Host, r.RequestURI, err)
		w.WriteHeader(http.StatusForbidden)
		return
	}
	c.calls = append(c.calls, strings.TrimSpace(id+" "+scope+" "+r.Header.Get("X-Amz-Content-Sha256")))
	form, _ := url.ParseQuery(string(body))
	switch _, service, _ := strings.Cut(scope, "/"); {
	case service == "s3":
		c.serveS3(w, r, body)
	case form.Get("Action") == "AssumeRole" && id == staticID && form.Get("RoleArn") == role:
		id, key := "ASIA"+rand.Text()[:16], awsKey{rand.Text(), "session+" + rand.Text()}
		c.keys[id], c.sessions = key, append(c.sessions, form.Get("RoleSessionName")+" "+form.Get("ExternalId"))
		fmt.Fprintf(w, `<AssumeRoleResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><AssumeRoleResult><Credentials><AccessKeyId>%s</AccessKeyId>
			<SecretAccessKey>%s</SecretAccessKey><SessionToken>%s</SessionToken><Expiration>%s</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`,
			id, key.secret, key.session, time.Now().Add(time.Hour).UTC().Format(time.RFC3339))
	case service == "sts":
		fmt.Fprintf(w, `<R><GetCallerIdentityResult><Account>123456789012</Account><UserId>%s %s %s</UserId></GetCallerIdentityResult></R>`,
			c.keys[id].secret, c.keys[id].session, staticSecret)
	case service == "ec2":
		fmt.Fprint(w, `<R><reservationSet><item><ownerId>instance-owner</ownerId></item></reservationSet></R>`)
	default:
		fmt.Fprint(w, `{"TableNames": ["orders"], "Aliases": [{"Name": "live"}]}`)
	}
}

func (c *cloud) serveS3(w http.ResponseWriter, r *http.Request, body []byte) {
	if r.Header.Get("X-Amz-Trailer") != "" {
		var trailer string
		if body, trailer = unchunk(body); !strings.HasPrefix(trailer, r.Header.Get("X-Amz-Trailer")+":") || strconv.Itoa(len(body)) != r.Header.Get("X-Amz-Decoded-Content-Length") {
			c.T.Errorf("an upload of %d bytes ends in %q", len(body), trailer)
		}
	}
	w.Header().Set("ETag", `"1"`)
	switch query := r.URL.Query(); {
	case query.Has("list-type"):
		fmt.Fprint(w, `<R><Contents><Key>q1.txt</Key><Size>7</Size><LastModified>2026-01-01T00:00:00Z</LastModified></Contents></R>`)
	case query.Has("uploads"):
		fmt.Fprint(w, `<R><UploadId>a+b/c=</UploadId></R>`)
	case r.Method == http.MethodPost:
		c.objects[r.URL.Path] = slices.Concat(c.objects["1"], c.objects["2"])
		fmt.Fprint(w, `<R></R>`)
	case query.Has("partNumber"):
		c.objects[query.Get("partNumber")] = body
	case r.Method == http.MethodPut:
		c.objects[r.URL.Path] = body
	case strings.HasSuffix(r.URL.Path, ".gz"):
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(c.objects[r.URL.Path])
	default:
		http.ServeContent(w, r, "", time.Unix(1e9, 0), bytes.NewReader(c.objects[r.URL.Path]))
	}
}

func (c *cloud) state() (calls, sessions []string, objects map[string][]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.calls), slices.Clone(c.sessions), maps.Clone(c.objects)
}

// script runs shell lines in a sandbox, with the real AWS CLI as aws.
func (c *cloud) script(lines string) harness.Result {
	program := os.Getenv("PROCURA_TEST_AWS")
	testenv.Need(c.T, program != "", "the AWS CLI, named by PROCURA_TEST_AWS")
	return c.Try("run", "--agent", "worker", "--read", filepath.Dir(filepath.Dir(program)), "--", "sh", "-c", `aws() { "$0" "$@"; }; `+lines, program)
}

func signed(service string) string {
	return "Authorization: AWS4-HMAC-SHA256 Credential=ANY/20260101/eu-west-1/" + service + "/aws4_request, SignedHeaders=host, Signature=00"
}

func TestTheAWSCLIReadsAndIsStoppedAtWrites(t *testing.T) {
	c := newCloud(t, "")
	c.Connect("aws", staticKeys, "--region", "eu-west-1", "--set", "buckets=reports", "--set", "accounts=123456789012")
	result := c.script(`aws s3 cp s3://reports/q1.txt - && aws dynamodb list-tables && aws ec2 describe-instances &&
		aws lambda list-aliases --function-name arn:aws:lambda:eu-west-1:123456789012:function:f && echo read; env`)
	contains(t, result.String(), "figures", "orders", "instance-owner", "live", "read\n", "AWS_ACCESS_KEY_ID=AKIAProcura0")
	testenv.Equal(t, "a key in the sandbox", strings.Contains(result.Stdout, staticSecret) || strings.Contains(result.Stdout, staticID), false)
	contains(t, lastAuth(c.World), "/aws via aws-keys")
	before := len(c.Seen())
	result = c.script(`echo x > x; aws s3 cp x s3://reports/x || echo stopped; aws dynamodb delete-table --table-name orders || echo stopped again`)
	contains(t, result.String(), "stopped\nstopped again\n", "procura approve")
	c.Saw(before)
	contains(t, fmt.Sprint(c.Requests()), "s3:write", "dynamodb:delete", "dynamodb.DeleteTable", "TableName:orders", "bucket:reports")
}

func TestTheAWSCLIUploadsInEachFormUnderARole(t *testing.T) {
	c := newCloud(t, "write: allow")
	c.Connect("aws", staticKeys, "--region", "eu-west-1", "--role", role, "--external-id", "x7", "--set", "buckets=reports")
	large := bytes.Repeat([]byte(rand.Text()), 9<<20/26)
	harness.Must(t, os.WriteFile(filepath.Join(c.Work, "large"), large, 0o600))
	result := c.script(`set -e; echo small > small; echo run=$PROCURA_RUN
		aws s3 cp large 's3://reports/a b+ü//c.bin'; aws s3 cp 's3://reports/a b+ü//c.bin' back; cmp large back
		export AWS_REQUEST_CHECKSUM_CALCULATION=when_required AWS_CONFIG_FILE=config
		printf '[default]\ns3 =\n  payload_signing_enabled = true\n' > config; aws s3 cp small s3://reports/signed --content-type application/json
		printf '[default]\ns3 =\n  payload_signing_enabled = false\n' > config; aws s3 cp small s3://reports/unsigned`)
	if result.Status != 0 {
		t.Fatal(result)
	}
	calls, sessions, objects := c.state()
	testenv.Equal(t, "the large object", bytes.Equal(objects["/a b+ü//c.bin"], large), true)
	testenv.Equal(t, "the small objects", string(objects["/signed"])+string(objects["/unsigned"]), "small\nsmall\n")
	contains(t, strings.Join(calls, "\n"), "eu-west-1/s3 STREAMING-UNSIGNED-PAYLOAD-TRAILER", "eu-west-1/s3 UNSIGNED-PAYLOAD")
	testenv.Equal(t, "uses of the static key", strings.Count(fmt.Sprint(calls), staticID), 1)
	run, _, _ := strings.Cut(strings.TrimPrefix(result.Stdout, "run="), "\n")
	testenv.Equal(t, "sessions", fmt.Sprint(sessions), "[procura-"+run+" x7]")

	reply := c.Agent("worker").Expect(200, "GET", "https://sts.eu-west-1.amazonaws.com/?Action=GetCallerIdentity", "", signed("sts"))
	testenv.Equal(t, "scrubbed secrets in "+reply.Body, strings.Count(reply.Body, "Procura0"), 3)
	_, sessions, _ = c.state()
	testenv.Equal(t, "sessions of two runs", len(sessions), 2)
	contains(t, lastAuth(c.World), "/aws via aws-role")
}

func TestAWSCallsAreJudgedByWhatAWSActsOn(t *testing.T) {
	c := newCloud(t, "write: allow")
	c.Connect("aws", staticKeys, "--set", "buckets=reports")
	a := c.Agent("worker")
	const form, json = "Content-Type: application/x-www-form-urlencoded", "Content-Type: application/x-amz-json-1.0"
	const sts, dynamo, target = "https://sts.amazonaws.com/", "https://dynamodb.eu-west-1.amazonaws.com/", "X-Amz-Target: DynamoDB_20120810."
	for _, call := range [][]string{
		{"s3://stranger", "GET", "https://stranger.s3.eu-west-1.amazonaws.com/notes", ""},
		{"s3://stranger", "PUT", "https://s3.eu-west-1.amazonaws.com/stranger/notes", "x"},
		{"s3://stranger", "PUT", reports + "/copy", "", "X-Amz-Copy-Source: /%73tranger/notes"},
		{"s3://reports.s3", "GET", "https://s3.eu-west-1.amazonaws.com/reports.s3/notes", ""},
		{"dot segment", "GET", "https://s3.eu-west-1.amazonaws.com/reports/../stranger/x", ""},
		{"bucket's name", "GET", "https://s3.eu-west-1.amazonaws.com//stranger/x", ""},
		{"s3:admin", "PUT", reports + "/x?acl", "x"},
		{"s3:admin", "PUT", reports + "/x", "x", "X-Amz-Acl: public-read"},
		{"any bucket", "POST", reports + "/x?restore", "<RestoreRequest><OutputLocation><S3><BucketName>stranger</BucketName></S3></OutputLocation></RestoreRequest>"},
		{"any bucket", "POST", reports + "/x?restore", `<!DOCTYPE r [<!ENTITY e "x">]><RestoreRequest/>`},
		{"s3:delete", "POST", reports + "/?delete", "x"},
		{"s3:session", "GET", reports + "/?session", ""},
		{"unknown", "PUT", reports + "/x?tagging&acl", "x"},
		{"is refused", "PUT", reports + "/x?x-amz-acl=public-read", "x"},
		{"chunks are each signed", "PUT", reports + "/x", "x", "X-Amz-Content-Sha256: STREAMING-AWS4-HMAC-SHA256-PAYLOAD"},
		{"presigned", "GET", reports + "/x?X-Amz-Signature=00&X-Amz-Credential=" + a.Env["AWS_ACCESS_KEY_ID"], ""},
		{"sts:keys", "GET", sts + "?Action=GetSessionToken", ""},
		{"repeated", "POST", sts + "?Action=GetCallerIdentity", "Action=GetSessionToken", form},
		{"no form", "POST", sts + "?Action=GetCallerIdentity", "Action=GetSessionToken"},
		{"once", "POST", sts, "Action=GetCallerIdentity", form, "X-Amz-Target: GetSessionToken"},
		{"dynamodb:delete", "POST", dynamo, `{"RequestItems":{"t":[{"\u0044eleteRequest":{}}]}}`, json, target + "BatchWriteItem"},
		{"repeated", "POST", dynamo, `{}`, json, target + "Scan", target + "DeleteTable"},
		{"unknown", "POST", dynamo, `{}`, json, target + "SomethingNew"},
		{"unknown", "POST", "https://kms.eu-west-1.amazonaws.com/", `{}`, json, target + "Scan"},
		{"secretsmanager:values", "POST", "https://secretsmanager.eu-west-1.amazonaws.com/", `{}`, json, "X-Amz-Target: secretsmanager.GetSecretValue"},
		{"web.write", "POST", "https://abc.execute-api.eu-west-1.amazonaws.com/", "x"},
	} {
		reply := a.Call(call[1], call[2], call[3], append(call[4:], signed("s3"))...)
		if reply.Status < 400 || !strings.Contains(reply.Body, call[0]) {
			t.Errorf("%q got %d %s", call, reply.Status, reply.Body)
		}
	}
	c.Saw(0)

	a.Expect(200, "POST", reports+"/x?restore", `<RestoreRequest xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Days>2</Days></RestoreRequest>`, signed("s3"))

	// A grant opens one bucket, and so does the list, with no need to connect again.
	refusal := a.Expect(403, "GET", "https://partner.s3.eu-west-1.amazonaws.com/q1.txt", "", signed("s3")).Refusal()
	c.Procura("approve", refusal.RequestID, "--always")
	a.Expect(200, "GET", "https://partner.s3.eu-west-1.amazonaws.com/q1.txt", "", signed("s3"))
	a.Expect(403, "GET", "https://backups.s3.eu-west-1.amazonaws.com/q1.txt", "", signed("s3"))
	c.Procura("connector", "set", "aws", "buckets=reports,backups")
	a.Expect(200, "GET", "https://backups.s3.eu-west-1.amazonaws.com/q1.txt", "", signed("s3"))
}

func TestListsAndHashesAreSignedAsTheSDKsSendThem(t *testing.T) {
	c := newCloud(t, "")
	c.Connect("aws", staticKeys, "--set", "buckets=reports")
	a := c.Agent("worker")
	const aliases = "https://lambda.eu-west-1.amazonaws.com/2015-03-31/functions/f/aliases"
	contains(t, a.Expect(400, "GET", reports+"/?prefix=a&prefix=b", "", signed("s3")).Body, "repeated")
	contains(t, a.Expect(400, "GET", "https://iam.amazonaws.com/?Action=GetUser&UserName=a&UserName=b", "", signed("iam")).Body, "repeated")

	a.Expect(200, "GET", aliases+"?Statuses=a-b&Statuses=a/b&Statuses=a+b", "", signed("lambda"), "X-Amz-Content-Sha256: UNSIGNED-PAYLOAD")
	seen := c.Saw(1)
	testenv.Equal(t, "the list", seen.URI, "/2015-03-31/functions/f/aliases?Statuses=a%20b&Statuses=a%2Fb&Statuses=a-b")
	testenv.Equal(t, "the hash", seen.Header.Get("X-Amz-Content-Sha256"), fmt.Sprintf("%x", sha256.Sum256(nil)))

	a.Expect(200, "GET", reports+"/q1.txt?attributes", "", signed("s3"), "X-Amz-Object-Attributes: ETag", "X-Amz-Object-Attributes: ObjectSize")
	testenv.Equal(t, "the attributes", fmt.Sprint(c.Saw(2).Header["X-Amz-Object-Attributes"]), "[ETag,ObjectSize]")
}

func TestAWSKeysAreAdoptedFromTheEnvironment(t *testing.T) {
	c := newCloud(t, "")
	c.Env = append(c.Env, "AWS_ACCESS_KEY_ID="+staticID, "AWS_SECRET_ACCESS_KEY="+staticSecret)
	reply := c.Agent("worker").Expect(200, "GET", "https://sts.amazonaws.com/?Action=GetCallerIdentity", "", signed("sts"))
	testenv.Equal(t, "the secret in the reply", strings.Contains(reply.Body, staticSecret), false)
	testenv.Equal(t, "auth", lastAuth(c.World), "environment:AWS_ACCESS_KEY_ID")
}

func TestALimitOnAWSArgumentsIgnoresDecoys(t *testing.T) {
	c := newCloud(t, "")
	c.Connect("aws", staticKeys, "--set", "buckets=reports,backups")
	c.Configure(`agents: {worker: {permission_policies: {aws: {write: allow}},
  arguments: {"aws:s3:write": {key: "drafts/*"}, "aws:s3:read": {bucket: reports}, "aws:dynamodb:write": {TableName: orders}}}}`)
	a := c.Agent("worker")
	const json, dynamo, target = "Content-Type: application/x-amz-json-1.0", "https://dynamodb.eu-west-1.amazonaws.com/", "X-Amz-Target: DynamoDB_20120810."
	a.Expect(403, "PUT", reports+"/final", `{"key": "drafts/a"}`, signed("s3"), "Content-Type: application/json")
	a.Expect(403, "PUT", reports+"/drafts/a", "", signed("s3"), "X-Amz-Copy-Source: backups/a")
	a.Expect(403, "POST", dynamo, `{"TableName": "orders", "RequestItems": {"people": []}}`, signed("dynamodb"), json, target+"BatchWriteItem")
	c.Saw(0)
	a.Expect(200, "PUT", reports+"/drafts/a", "x", signed("s3"))
	a.Expect(200, "POST", dynamo, `{"TableName": "orders"}`, signed("dynamodb"), json, target+"PutItem")
}

func TestAnObjectWithAnEncodingArrivesAsItIsStored(t *testing.T) {
	c := newCloud(t, "write: allow")
	c.Connect("aws", staticKeys, "--region", "eu-west-1", "--set", "buckets=reports")
	contains(t, c.script(`set -e; export AWS_REQUEST_CHECKSUM_CALCULATION=when_required; seq 1000 | gzip > a.gz
		aws s3api put-object --bucket reports --key a.gz --body a.gz --content-encoding gzip
		aws s3api get-object --bucket reports --key a.gz back; cmp a.gz back; echo same`).String(), `"ContentEncoding": "gzip"`, "same\n")
}

// A read of a stranger's resource would put the agent's words in the stranger's log.
func TestAnotherAWSAccountNeedsAGrant(t *testing.T) {
	c := newCloud(t, "write: allow")
	c.Connect("aws", staticKeys, "--set", "buckets=reports", "--set", "accounts=123456789012")
	a := c.Agent("worker")
	call := func(service, path, target, body string) harness.Reply {
		method, headers := "GET", []string{signed(service)}
		if target != "" {
			method, headers = "POST", append(headers, "Content-Type: application/x-amz-json-1.0", "X-Amz-Target: "+target)
		}
		return a.Call(method, "https://"+service+".eu-west-1.amazonaws.com/"+path, body, headers...)
	}
	calls := [][4]string{
		{"dynamodb", "", "DynamoDB_20120810.GetItem", `{"Key": {"id": {"S": "arn:aws:iam::555555555555:root"}}, "TableName": "arn:aws:dynamodb:eu-west-1:ID:table/t"}`},
		{"dynamodb", "", "DynamoDB_20120810.BatchGetItem", `{"RequestItems": {"message": {}, "arn:aws:dynamodb:eu-west-1\u003aID:table/t": {}}}`},
		{"sqs", "", "AmazonSQS.SendMessage", `{"MessageBody": "555555555555", "QueueUrl": "https://sqs.eu-west-1.amazonaws.com/ID/q"}`},
		{"sqs", "?Action=GetQueueUrl&QueueName=q&QueueOwnerAWSAccountId=ID", "", ""},
		{"lambda", "2015-03-31/functions/ID%3Afunction%3Af/aliases", "", ""},
		{"logs", "", "Logs_20140328.DescribeLogGroups", `{"accountIdentifiers": ["ID"]}`},
		{"secretsmanager", "", "secretsmanager.DescribeSecret", `{"SecretId": "arn:aws:secretsmanager:eu-west-1:ID:secret:s"}`},
	}
	for i, k := range calls {
		of := func(account string) harness.Reply {
			return call(k[0], strings.ReplaceAll(k[1], "ID", account), k[2], strings.ReplaceAll(k[3], "ID", account))
		}
		contains(t, of("999999999999").Body, "aws-account://999999999999")
		c.Saw(i)
		testenv.Equal(t, fmt.Sprint(k), of("123456789012").Status, 200)
	}
}

func TestARequestShowsTheHeadersThatDecideAnS3Copy(t *testing.T) {
	c := newCloud(t, "")
	c.Connect("aws", staticKeys, "--set", "buckets=reports,backups")
	c.Configure("approvals: {hold: 1ms}\nagents: {worker: {permission_policies: {aws: {}}}}")
	c.Agent("worker").Expect(403, "PUT", reports+"/copy", "", signed("s3"), "X-Amz-Copy-Source: backups/a", "X-Amz-Storage-Class: GLACIER",
		"X-Amz-Server-Side-Encryption-Customer-Algorithm: AES256")
	c.Saw(0)
	listed := map[string]string{}
	for _, field := range c.Requests()[0].Wording.Fields {
		listed[field.Name] = field.Value
	}
	testenv.Same(t, listed["X-Amz-Copy-Source"]+" "+listed["X-Amz-Storage-Class"], "backups/a GLACIER")
	testenv.Same(t, listed["X-Amz-Server-Side-Encryption-Customer-Algorithm"], "AES256")
}
