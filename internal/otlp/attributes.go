package otlp

import (
	"strings"

	common "go.opentelemetry.io/proto/slim/otlp/common/v1"
)

// Text is a string as a value. Protobuf takes only UTF-8, and would refuse a whole message for one bad byte.
func Text(value string) *common.AnyValue {
	return &common.AnyValue{Value: &common.AnyValue_StringValue{StringValue: strings.ToValidUTF8(value, "\uFFFD")}}
}

// String is an attribute with a text.
func String(key, value string) *common.KeyValue {
	return &common.KeyValue{Key: key, Value: Text(value)}
}

// Int is an attribute with a number.
func Int(key string, value int64) *common.KeyValue {
	return &common.KeyValue{Key: key, Value: &common.AnyValue{Value: &common.AnyValue_IntValue{IntValue: value}}}
}
