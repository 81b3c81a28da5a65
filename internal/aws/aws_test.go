package aws_test

import (
	"testing"

	"github.com/procura-broker/procura/internal/aws"
	"github.com/procura-broker/procura/internal/secret"
)

func TestOnlyAWSsOwnAPIsAreEndpoints(t *testing.T) {
	for host, want := range map[string]aws.Endpoint{
		"iam.amazonaws.com":                             {Service: "iam"},
		"sts-fips.us-gov-west-1.amazonaws.com":          {Service: "sts", Region: "us-gov-west-1"},
		"lambda.eu-west-1.api.aws":                      {Service: "lambda", Region: "eu-west-1"},
		"123456789012.ddb.eu-west-1.amazonaws.com":      {Service: "dynamodb", Region: "eu-west-1"},
		"sts.s3.amazonaws.com":                          {Service: "s3", Bucket: "sts"},
		"a.s3.s3.dualstack.eu-west-1.amazonaws.com":     {Service: "s3", Region: "eu-west-1", Bucket: "a.s3"},
		"old.s3-us-west-2.amazonaws.com":                {Service: "s3", Region: "us-west-2", Bucket: "old"},
		"iam.global.api.aws":                            {Service: "iam"},
		"iam.us-gov.amazonaws.com":                      {Service: "iam"},
		"far.s3-accelerate.dualstack.amazonaws.com":     {Service: "s3", Bucket: "far"},
		"s3-external-1.amazonaws.com":                   {Service: "s3"},
		"a.iam.us-gov.amazonaws.com":                    {},
		"ec2-192-0-2-1.compute-1.amazonaws.com":         {},
		"ec2-192-0-2-1.eu-west-1.compute.amazonaws.com": {},
		"s3.execute-api.eu-west-1.amazonaws.com":        {},
		"sts.eu-west-1.elb.amazonaws.com":               {},
		"a.s3-website-us-east-1.amazonaws.com":          {},
		"sts.amazonaws.com.example.org":                 {},
		"notamazonaws.com":                              {},
	} {
		if got, ok := aws.ParseEndpoint(host); ok != (want.Service != "") || ok && got != want {
			t.Errorf("%s is %+v, %t", host, got, ok)
		}
	}
}

func TestKeysReadTheSameInEachForm(t *testing.T) {
	for _, text := range []string{
		`{"Version": 1, "AccessKeyId": "AKIA1", "SecretAccessKey": "abc/def+ghi="}`,
		`{"aws_access_key_id": "AKIA1", "aws_secret_access_key": "abc/def+ghi="}`,
		"\ufeffAccess key ID,Secret access key\r\nAKIA1,abc/def+ghi=\r\n",
		"export AWS_ACCESS_KEY_ID='AKIA1'\nexport AWS_SECRET_ACCESS_KEY=\"abc/def+ghi=\"",
		"[work]\r\naws_access_key_id = AKIA1\r\n# old\r\naws_secret_access_key\t= abc/def+ghi=\r\nregion = eu-west-1",
	} {
		if keys, err := aws.ParseKeys(secret.New(text)); err != nil || keys.ID != "AKIA1" || keys.Secret.Reveal() != "abc/def+ghi=" {
			t.Errorf("%q gives %s, %v", text, keys.ID, err)
		}
	}
	if _, err := aws.ParseKeys(secret.New("[a]\naws_access_key_id=A\naws_secret_access_key=12345678\n[b]\naws_access_key_id=B")); err == nil {
		t.Error("two profiles were mixed")
	}
}
