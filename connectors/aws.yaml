# Operations are from the service models of the AWS CLI 2.34 (Apache-2.0); see NOTICE.
# Permissions, titles, their Spanish and effects are model-labelled.
#
# Besides its base, the connector takes each signed call to an endpoint of AWS, in any region.
# An operation that is listed under two permissions needs both.
title: AWS
bases: [https://sts.amazonaws.com]
parameters: {buckets: {example: "reports,backups"}, accounts: {example: "123456789012"}}
auth: {type: sigv4, env: [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN], prefix: AKIA, length: 40}
argument_headers: [
  X-Amz-Acl, X-Amz-Bucket-Object-Lock-Enabled, X-Amz-Bypass-Governance-Retention, X-Amz-Confirm-Remove-Self-Bucket-Access,
  X-Amz-Copy-Source, X-Amz-Grant-Full-Control, X-Amz-Grant-Read, X-Amz-Grant-Read-Acp, X-Amz-Grant-Write, X-Amz-Grant-Write-Acp,
  X-Amz-Metadata-Directive, X-Amz-Object-Lock-Event-Hold, X-Amz-Object-Lock-Event-Hold-Duration-Days,
  X-Amz-Object-Lock-Event-Hold-Duration-Years, X-Amz-Object-Lock-Legal-Hold, X-Amz-Object-Lock-Mode, X-Amz-Object-Lock-Retain-Until-Date,
  X-Amz-Object-Ownership, X-Amz-Rename-Source, X-Amz-Request-Payer, X-Amz-Server-Side-Encryption-Aws-Kms-Key-Id,
  X-Amz-Server-Side-Encryption-Customer-Algorithm, X-Amz-Storage-Class, X-Amz-Tagging, X-Amz-Tagging-Directive,
  X-Amz-Website-Redirect-Location, X-Amz-Write-Offset-Bytes]
permissions:
  s3:list:
    effect: read
    title: List S3 buckets and objects
    title_es: Listar buckets y objetos de S3
    arguments: [bucket]
    aws: [
      s3.HeadBucket, s3.ListBuckets, s3.ListObjects, s3.ListObjectsV2, s3.ListObjectVersions, s3.ListMultipartUploads,
      s3.ListParts]
  s3:read:
    effect: read
    title: Download S3 objects
    title_es: Descargar objetos de S3
    arguments: [bucket, key]
    aws: [
      s3.GetObject, s3.GetObjectAttributes, s3.GetObjectTagging, s3.HeadObject, s3.SelectObjectContent]
  s3:settings:read:
    effect: read
    title: See the settings of S3 buckets and who has access
    title_es: Ver los ajustes de los buckets de S3 y quién tiene acceso
    arguments: [bucket]
    aws: [
      s3.GetBucketAccelerateConfiguration, s3.GetBucketAcl, s3.GetBucketCors, s3.GetBucketEncryption, s3.GetBucketLifecycle,
      s3.GetBucketLocation, s3.GetBucketLogging, s3.GetBucketNotification, s3.GetBucketOwnershipControls, s3.GetBucketPolicy,
      s3.GetBucketPolicyStatus, s3.GetBucketReplication, s3.GetBucketRequestPayment, s3.GetBucketTagging, s3.GetBucketVersioning,
      s3.GetBucketWebsite, s3.GetObjectAcl, s3.GetObjectLegalHold, s3.GetObjectLockConfiguration, s3.GetObjectRetention,
      s3.GetPublicAccessBlock]
  s3:write:
    effect: write
    title: Upload, copy, overwrite and tag S3 objects
    title_es: Subir, copiar, sobrescribir y etiquetar objetos de S3
    arguments: [bucket, key]
    aws: [
      s3.PutObject, s3.PutObjectTagging, s3.CopyObject, s3.UploadPart, s3.UploadPartCopy, s3.CreateMultipartUpload,
      s3.CompleteMultipartUpload, s3.AbortMultipartUpload, s3.RestoreObject]
  s3:create:
    effect: write
    title: Create and tag S3 buckets
    title_es: Crear y etiquetar buckets de S3
    arguments: [bucket]
    aws: [
      s3.PutBucketTagging, s3.CreateBucket]
  s3:delete:
    effect: destructive
    title: Delete S3 objects, buckets and tags
    title_es: Eliminar objetos, buckets y etiquetas de S3
    arguments: [bucket, key]
    aws: [
      s3.DeleteBucket, s3.DeleteBucketTagging, s3.DeleteObject, s3.DeleteObjectTagging, s3.DeleteObjects]
  s3:session:
    effect: mint
    title: Get session keys for an S3 bucket
    title_es: Obtener claves de sesión de un bucket de S3
    arguments: [bucket]
    aws: [
      s3.CreateSession]
  s3:admin:
    effect: admin
    title: Share S3 data, and change policies, retention and other settings
    title_es: Compartir datos de S3 y cambiar políticas, retención y otros ajustes
    arguments: [bucket, key]
    aws: [
      s3.DeleteBucketCors, s3.DeleteBucketEncryption, s3.DeleteBucketLifecycle, s3.DeleteBucketOwnershipControls,
      s3.DeleteBucketPolicy, s3.DeleteBucketReplication, s3.DeleteBucketWebsite, s3.DeletePublicAccessBlock,
      s3.PutBucketAccelerateConfiguration, s3.PutBucketAcl, s3.PutBucketCors, s3.PutBucketEncryption, s3.PutBucketLifecycle,
      s3.PutBucketLogging, s3.PutBucketNotification, s3.PutBucketOwnershipControls, s3.PutBucketPolicy, s3.PutBucketReplication,
      s3.PutBucketRequestPayment, s3.PutBucketVersioning, s3.PutBucketWebsite, s3.PutObjectAcl, s3.PutObjectLegalHold,
      s3.PutObjectLockConfiguration, s3.PutObjectRetention, s3.PutPublicAccessBlock]
  sts:identity:
    effect: read
    title: See which AWS identity is in use
    title_es: Ver qué identidad de AWS se usa
    aws: [
      sts.DecodeAuthorizationMessage, sts.GetAccessKeyInfo, sts.GetCallerIdentity]
  sts:keys:
    effect: mint
    title: Get temporary AWS keys and tokens
    title_es: Obtener claves y tokens temporales de AWS
    arguments: [RoleArn]
    aws: [
      sts.AssumeRole, sts.AssumeRoleWithSAML, sts.AssumeRoleWithWebIdentity, sts.AssumeRoot, sts.GetDelegatedAccessToken,
      sts.GetFederationToken, sts.GetSessionToken, sts.GetWebIdentityToken]
  dynamodb:read:
    effect: read
    title: Read DynamoDB tables and items
    title_es: Leer tablas y elementos de DynamoDB
    arguments: [TableName]
    aws: [
      dynamodb.BatchGetItem, dynamodb.DescribeBackup, dynamodb.DescribeContinuousBackups, dynamodb.DescribeContributorInsights,
      dynamodb.DescribeEndpoints, dynamodb.DescribeExport, dynamodb.DescribeGlobalTable, dynamodb.DescribeGlobalTableSettings,
      dynamodb.DescribeImport, dynamodb.DescribeKinesisStreamingDestination, dynamodb.DescribeLimits, dynamodb.DescribeTable,
      dynamodb.DescribeTableReplicaAutoScaling, dynamodb.DescribeTimeToLive, dynamodb.GetItem, dynamodb.GetResourcePolicy,
      dynamodb.ListBackups, dynamodb.ListContributorInsights, dynamodb.ListExports, dynamodb.ListGlobalTables,
      dynamodb.ListImports, dynamodb.ListTables, dynamodb.ListTagsOfResource, dynamodb.Query, dynamodb.Scan,
      dynamodb.TransactGetItems]
  dynamodb:write:
    effect: write
    title: Add and change DynamoDB items
    title_es: Añadir y cambiar elementos de DynamoDB
    arguments: [TableName]
    aws: [
      dynamodb.BatchExecuteStatement, dynamodb.BatchWriteItem, dynamodb.ExecuteStatement, dynamodb.ExecuteTransaction,
      dynamodb.PutItem, dynamodb.TransactWriteItems, dynamodb.UpdateItem]
  dynamodb:create:
    effect: write
    title: Back up and tag DynamoDB tables
    title_es: Crear copias de tablas de DynamoDB y etiquetarlas
    arguments: [TableName]
    aws: [
      dynamodb.CreateBackup, dynamodb.TagResource]
  dynamodb:delete:
    effect: destructive
    title: Delete DynamoDB items, tables and backups
    title_es: Eliminar elementos, tablas y copias de DynamoDB
    arguments: [TableName]
    aws: [
      dynamodb.DeleteBackup, dynamodb.DeleteItem, dynamodb.DeleteTable, dynamodb.UntagResource, dynamodb.ExecuteStatement,
      dynamodb.BatchExecuteStatement, dynamodb.ExecuteTransaction]
  dynamodb:admin:
    effect: admin
    title: Create, share, export and reconfigure DynamoDB tables
    title_es: Crear, compartir, exportar y reconfigurar tablas de DynamoDB
    arguments: [TableName]
    aws: [
      dynamodb.CreateGlobalTable, dynamodb.CreateTable, dynamodb.DeleteResourcePolicy,
      dynamodb.DisableKinesisStreamingDestination, dynamodb.EnableKinesisStreamingDestination, dynamodb.ExportTableToPointInTime,
      dynamodb.ImportTable, dynamodb.PutResourcePolicy, dynamodb.RestoreTableFromBackup, dynamodb.RestoreTableToPointInTime,
      dynamodb.UpdateContinuousBackups, dynamodb.UpdateContributorInsights, dynamodb.UpdateGlobalTable,
      dynamodb.UpdateGlobalTableSettings, dynamodb.UpdateKinesisStreamingDestination, dynamodb.UpdateTable,
      dynamodb.UpdateTableReplicaAutoScaling, dynamodb.UpdateTimeToLive]
  sqs:read:
    effect: read
    title: See SQS queues
    title_es: Ver colas de SQS
    arguments: [QueueUrl, QueueName]
    aws: [
      sqs.GetQueueAttributes, sqs.GetQueueUrl, sqs.ListDeadLetterSourceQueues, sqs.ListMessageMoveTasks, sqs.ListQueueTags,
      sqs.ListQueues]
  sqs:send:
    effect: write
    title: Send SQS messages
    title_es: Enviar mensajes de SQS
    arguments: [QueueUrl, QueueName]
    aws: [
      sqs.SendMessage, sqs.SendMessageBatch]
  sqs:receive:
    effect: write
    title: Receive SQS messages, which hides them from others
    title_es: Recibir mensajes de SQS, lo que los oculta a los demás
    arguments: [QueueUrl, QueueName]
    aws: [
      sqs.ChangeMessageVisibility, sqs.ChangeMessageVisibilityBatch, sqs.ReceiveMessage]
  sqs:delete:
    effect: destructive
    title: Delete SQS messages and queues
    title_es: Eliminar mensajes y colas de SQS
    arguments: [QueueUrl, QueueName]
    aws: [
      sqs.DeleteMessage, sqs.DeleteMessageBatch, sqs.DeleteQueue, sqs.PurgeQueue]
  sqs:admin:
    effect: admin
    title: Create, share, redirect and reconfigure SQS queues
    title_es: Crear, compartir, redirigir y reconfigurar colas de SQS
    arguments: [QueueUrl, QueueName]
    aws: [
      sqs.AddPermission, sqs.CancelMessageMoveTask, sqs.CreateQueue, sqs.RemovePermission, sqs.SetQueueAttributes,
      sqs.StartMessageMoveTask, sqs.TagQueue, sqs.UntagQueue]
  lambda:code:
    effect: mint
    title: See Lambda functions with their variables and download links
    title_es: Ver funciones de Lambda con sus variables y enlaces de descarga
    arguments: [FunctionName]
    aws:
      - lambda.GetDurableExecution GET /2025-12-01/durable-executions/{DurableExecutionArn}
      - lambda.GetDurableExecutionHistory GET /2025-12-01/durable-executions/{DurableExecutionArn}/history
      - lambda.GetDurableExecutionState GET /2025-12-01/durable-executions/{DurableExecutionArn}/state
      - lambda.GetFunction GET /2015-03-31/functions/{FunctionName}
      - lambda.GetFunctionConfiguration GET /2015-03-31/functions/{FunctionName}/configuration
      - lambda.GetLayerVersion GET /2018-10-31/layers/{LayerName}/versions/{VersionNumber}
      - lambda.ListFunctions GET /2015-03-31/functions
      - lambda.ListVersionsByFunction GET /2015-03-31/functions/{FunctionName}/versions
  lambda:read:
    effect: read
    title: See Lambda aliases, triggers, policies and limits
    title_es: Ver alias, desencadenadores, políticas y límites de Lambda
    arguments: [FunctionName]
    aws:
      - lambda.GetAccountSettings GET /2016-08-19/account-settings
      - lambda.GetAlias GET /2015-03-31/functions/{FunctionName}/aliases/{Name}
      - lambda.GetCapacityProvider GET /2025-11-30/capacity-providers/{CapacityProviderName}
      - lambda.GetCodeSigningConfig GET /2020-04-22/code-signing-configs/{CodeSigningConfigArn}
      - lambda.GetEventSourceMapping GET /2015-03-31/event-source-mappings/{UUID}
      - lambda.GetFunctionCodeSigningConfig GET /2020-06-30/functions/{FunctionName}/code-signing-config
      - lambda.GetFunctionConcurrency GET /2019-09-30/functions/{FunctionName}/concurrency
      - lambda.GetFunctionEventInvokeConfig GET /2019-09-25/functions/{FunctionName}/event-invoke-config
      - lambda.GetFunctionRecursionConfig GET /2024-08-31/functions/{FunctionName}/recursion-config
      - lambda.GetFunctionScalingConfig GET /2025-11-30/functions/{FunctionName}/function-scaling-config
      - lambda.GetFunctionUrlConfig GET /2021-10-31/functions/{FunctionName}/url
      - lambda.GetLayerVersionPolicy GET /2018-10-31/layers/{LayerName}/versions/{VersionNumber}/policy
      - lambda.GetPolicy GET /2015-03-31/functions/{FunctionName}/policy
      - lambda.GetProvisionedConcurrencyConfig GET /2019-09-30/functions/{FunctionName}/provisioned-concurrency
      - lambda.GetRuntimeManagementConfig GET /2021-07-20/functions/{FunctionName}/runtime-management-config
      - lambda.ListAliases GET /2015-03-31/functions/{FunctionName}/aliases
      - lambda.ListCapacityProviders GET /2025-11-30/capacity-providers
      - lambda.ListCodeSigningConfigs GET /2020-04-22/code-signing-configs
      - lambda.ListDurableExecutionsByFunction GET /2025-12-01/functions/{FunctionName}/durable-executions
      - lambda.ListEventSourceMappings GET /2015-03-31/event-source-mappings
      - lambda.ListFunctionEventInvokeConfigs GET /2019-09-25/functions/{FunctionName}/event-invoke-config/list
      - lambda.ListFunctionUrlConfigs GET /2021-10-31/functions/{FunctionName}/urls
      - lambda.ListFunctionVersionsByCapacityProvider GET /2025-11-30/capacity-providers/{CapacityProviderName}/function-versions
      - lambda.ListFunctionsByCodeSigningConfig GET /2020-04-22/code-signing-configs/{CodeSigningConfigArn}/functions
      - lambda.ListLayerVersions GET /2018-10-31/layers/{LayerName}/versions
      - lambda.ListLayers GET /2018-10-31/layers
      - lambda.ListTags GET /2017-03-31/tags/{Resource}
  lambda:invoke:
    effect: write
    title: Run Lambda functions
    title_es: Ejecutar funciones de Lambda
    arguments: [FunctionName]
    aws:
      - lambda.Invoke POST /2015-03-31/functions/{FunctionName}/invocations
      - lambda.InvokeAsync POST /2014-11-13/functions/{FunctionName}/invoke-async
      - lambda.InvokeWithResponseStream POST /2021-11-15/functions/{FunctionName}/response-streaming-invocations
  lambda:delete:
    effect: destructive
    title: Delete Lambda functions, layers and triggers
    title_es: Eliminar funciones, capas y desencadenadores de Lambda
    arguments: [FunctionName]
    aws:
      - lambda.DeleteAlias DELETE /2015-03-31/functions/{FunctionName}/aliases/{Name}
      - lambda.DeleteCapacityProvider DELETE /2025-11-30/capacity-providers/{CapacityProviderName}
      - lambda.DeleteCodeSigningConfig DELETE /2020-04-22/code-signing-configs/{CodeSigningConfigArn}
      - lambda.DeleteEventSourceMapping DELETE /2015-03-31/event-source-mappings/{UUID}
      - lambda.DeleteFunction DELETE /2015-03-31/functions/{FunctionName}
      - lambda.DeleteFunctionCodeSigningConfig DELETE /2020-06-30/functions/{FunctionName}/code-signing-config
      - lambda.DeleteFunctionConcurrency DELETE /2017-10-31/functions/{FunctionName}/concurrency
      - lambda.DeleteFunctionEventInvokeConfig DELETE /2019-09-25/functions/{FunctionName}/event-invoke-config
      - lambda.DeleteFunctionUrlConfig DELETE /2021-10-31/functions/{FunctionName}/url
      - lambda.DeleteLayerVersion DELETE /2018-10-31/layers/{LayerName}/versions/{VersionNumber}
      - lambda.DeleteProvisionedConcurrencyConfig DELETE /2019-09-30/functions/{FunctionName}/provisioned-concurrency
      - lambda.StopDurableExecution POST /2025-12-01/durable-executions/{DurableExecutionArn}/stop
  lambda:admin:
    effect: admin
    title: Deploy, share and reconfigure Lambda functions
    title_es: Desplegar, compartir y reconfigurar funciones de Lambda
    arguments: [FunctionName]
    aws:
      - lambda.AddLayerVersionPermission POST /2018-10-31/layers/{LayerName}/versions/{VersionNumber}/policy
      - lambda.AddPermission POST /2015-03-31/functions/{FunctionName}/policy
      - lambda.CheckpointDurableExecution POST /2025-12-01/durable-executions/{DurableExecutionArn}/checkpoint
      - lambda.CreateAlias POST /2015-03-31/functions/{FunctionName}/aliases
      - lambda.CreateCapacityProvider POST /2025-11-30/capacity-providers
      - lambda.CreateCodeSigningConfig POST /2020-04-22/code-signing-configs
      - lambda.CreateEventSourceMapping POST /2015-03-31/event-source-mappings
      - lambda.CreateFunction POST /2015-03-31/functions
      - lambda.CreateFunctionUrlConfig POST /2021-10-31/functions/{FunctionName}/url
      - lambda.PublishLayerVersion POST /2018-10-31/layers/{LayerName}/versions
      - lambda.PublishVersion POST /2015-03-31/functions/{FunctionName}/versions
      - lambda.PutFunctionCodeSigningConfig PUT /2020-06-30/functions/{FunctionName}/code-signing-config
      - lambda.PutFunctionConcurrency PUT /2017-10-31/functions/{FunctionName}/concurrency
      - lambda.PutFunctionEventInvokeConfig PUT /2019-09-25/functions/{FunctionName}/event-invoke-config
      - lambda.PutFunctionRecursionConfig PUT /2024-08-31/functions/{FunctionName}/recursion-config
      - lambda.PutFunctionScalingConfig PUT /2025-11-30/functions/{FunctionName}/function-scaling-config
      - lambda.PutProvisionedConcurrencyConfig PUT /2019-09-30/functions/{FunctionName}/provisioned-concurrency
      - lambda.PutRuntimeManagementConfig PUT /2021-07-20/functions/{FunctionName}/runtime-management-config
      - lambda.RemoveLayerVersionPermission DELETE /2018-10-31/layers/{LayerName}/versions/{VersionNumber}/policy/{StatementId}
      - lambda.RemovePermission DELETE /2015-03-31/functions/{FunctionName}/policy/{StatementId}
      - lambda.SendDurableExecutionCallbackFailure POST /2025-12-01/durable-execution-callbacks/{CallbackId}/fail
      - lambda.SendDurableExecutionCallbackHeartbeat POST /2025-12-01/durable-execution-callbacks/{CallbackId}/heartbeat
      - lambda.SendDurableExecutionCallbackSuccess POST /2025-12-01/durable-execution-callbacks/{CallbackId}/succeed
      - lambda.TagResource POST /2017-03-31/tags/{Resource}
      - lambda.UntagResource DELETE /2017-03-31/tags/{Resource}
      - lambda.UpdateAlias PUT /2015-03-31/functions/{FunctionName}/aliases/{Name}
      - lambda.UpdateCapacityProvider PUT /2025-11-30/capacity-providers/{CapacityProviderName}
      - lambda.UpdateCodeSigningConfig PUT /2020-04-22/code-signing-configs/{CodeSigningConfigArn}
      - lambda.UpdateEventSourceMapping PUT /2015-03-31/event-source-mappings/{UUID}
      - lambda.UpdateFunctionCode PUT /2015-03-31/functions/{FunctionName}/code
      - lambda.UpdateFunctionConfiguration PUT /2015-03-31/functions/{FunctionName}/configuration
      - lambda.UpdateFunctionEventInvokeConfig POST /2019-09-25/functions/{FunctionName}/event-invoke-config
      - lambda.UpdateFunctionUrlConfig PUT /2021-10-31/functions/{FunctionName}/url
  logs:read:
    effect: read
    title: Read and search CloudWatch logs
    title_es: Leer y buscar registros de CloudWatch
    arguments: [logGroupName]
    aws: [
      logs.DescribeAccountPolicies, logs.DescribeConfigurationTemplates, logs.DescribeDeliveries,
      logs.DescribeDeliveryDestinations, logs.DescribeDeliverySources, logs.DescribeDestinations, logs.DescribeExportTasks,
      logs.DescribeFieldIndexes, logs.DescribeImportTaskBatches, logs.DescribeImportTasks, logs.DescribeIndexPolicies,
      logs.DescribeLogGroups, logs.DescribeLogStreams, logs.DescribeLookupTables, logs.DescribeMetricFilters,
      logs.DescribeQueries, logs.DescribeQueryDefinitions, logs.DescribeResourcePolicies, logs.DescribeSubscriptionFilters,
      logs.FilterLogEvents, logs.GetDataProtectionPolicy, logs.GetDelivery, logs.GetDeliveryDestination,
      logs.GetDeliveryDestinationPolicy, logs.GetDeliverySource, logs.GetIntegration, logs.GetLogAnomalyDetector,
      logs.GetLogEvents, logs.GetLogFields, logs.GetLogGroupFields, logs.GetLogObject, logs.GetLogRecord, logs.GetLookupTable,
      logs.GetQueryResults, logs.GetScheduledQuery, logs.GetScheduledQueryHistory, logs.GetTransformer,
      logs.ListAggregateLogGroupSummaries, logs.ListAnomalies, logs.ListIntegrations, logs.ListLogAnomalyDetectors,
      logs.ListLogGroups, logs.ListLogGroupsForQuery, logs.ListScheduledQueries, logs.ListSourcesForS3TableIntegration,
      logs.ListTagsForResource, logs.ListTagsLogGroup, logs.StartLiveTail, logs.StartQuery, logs.TestMetricFilter,
      logs.TestTransformer]
  logs:write:
    effect: write
    title: Write CloudWatch logs and stop queries
    title_es: Escribir registros de CloudWatch y detener consultas
    arguments: [logGroupName]
    aws: [
      logs.CreateLogGroup, logs.CreateLogStream, logs.PutLogEvents, logs.PutMetricFilter, logs.PutQueryDefinition, logs.StopQuery]
  logs:delete:
    effect: destructive
    title: Delete CloudWatch logs or limit how long they are kept
    title_es: Eliminar registros de CloudWatch o limitar cuánto se conservan
    arguments: [logGroupName]
    aws: [
      logs.DeleteLogGroup, logs.DeleteLogStream, logs.DeleteLookupTable, logs.DeleteMetricFilter, logs.DeleteQueryDefinition,
      logs.PutRetentionPolicy]
  logs:admin:
    effect: admin
    title: Export, forward, share and reconfigure CloudWatch logs
    title_es: Exportar, reenviar, compartir y reconfigurar registros de CloudWatch
    arguments: [logGroupName]
    aws: [
      logs.AssociateKmsKey, logs.AssociateSourceToS3TableIntegration, logs.CancelExportTask, logs.CancelImportTask,
      logs.CreateDelivery, logs.CreateExportTask, logs.CreateImportTask, logs.CreateLogAnomalyDetector, logs.CreateLookupTable,
      logs.CreateScheduledQuery, logs.DeleteAccountPolicy, logs.DeleteDataProtectionPolicy, logs.DeleteDelivery,
      logs.DeleteDeliveryDestination, logs.DeleteDeliveryDestinationPolicy, logs.DeleteDeliverySource, logs.DeleteDestination,
      logs.DeleteIndexPolicy, logs.DeleteIntegration, logs.DeleteLogAnomalyDetector, logs.DeleteResourcePolicy,
      logs.DeleteRetentionPolicy, logs.DeleteScheduledQuery, logs.DeleteSubscriptionFilter, logs.DeleteTransformer,
      logs.DisassociateKmsKey, logs.DisassociateSourceFromS3TableIntegration, logs.PutAccountPolicy,
      logs.PutBearerTokenAuthentication, logs.PutDataProtectionPolicy, logs.PutDeliveryDestination,
      logs.PutDeliveryDestinationPolicy, logs.PutDeliverySource, logs.PutDestination, logs.PutDestinationPolicy,
      logs.PutIndexPolicy, logs.PutIntegration, logs.PutLogGroupDeletionProtection, logs.PutResourcePolicy,
      logs.PutSubscriptionFilter, logs.PutTransformer, logs.TagLogGroup, logs.TagResource, logs.UntagLogGroup, logs.UntagResource,
      logs.UpdateAnomaly, logs.UpdateDeliveryConfiguration, logs.UpdateLogAnomalyDetector, logs.UpdateLookupTable,
      logs.UpdateScheduledQuery]
  secretsmanager:values:
    effect: mint
    title: Read the values of secrets in Secrets Manager
    title_es: Leer los valores de los secretos de Secrets Manager
    arguments: [SecretId, Name]
    aws: [
      secretsmanager.BatchGetSecretValue, secretsmanager.GetSecretValue]
  secretsmanager:read:
    effect: read
    title: List secrets in Secrets Manager, without their values
    title_es: Listar los secretos de Secrets Manager, sin sus valores
    arguments: [SecretId, Name]
    aws: [
      secretsmanager.DescribeSecret, secretsmanager.GetRandomPassword, secretsmanager.GetResourcePolicy,
      secretsmanager.ListSecretVersionIds, secretsmanager.ListSecrets, secretsmanager.ValidateResourcePolicy]
  secretsmanager:delete:
    effect: destructive
    title: Delete secrets in Secrets Manager
    title_es: Eliminar secretos de Secrets Manager
    arguments: [SecretId, Name]
    aws: [
      secretsmanager.DeleteSecret, secretsmanager.RemoveRegionsFromReplication]
  secretsmanager:admin:
    effect: admin
    title: Create, change, rotate and share secrets in Secrets Manager
    title_es: Crear, cambiar, rotar y compartir secretos de Secrets Manager
    arguments: [SecretId, Name]
    aws: [
      secretsmanager.CancelRotateSecret, secretsmanager.CreateSecret, secretsmanager.DeleteResourcePolicy,
      secretsmanager.PutResourcePolicy, secretsmanager.PutSecretValue, secretsmanager.ReplicateSecretToRegions,
      secretsmanager.RestoreSecret, secretsmanager.RotateSecret, secretsmanager.StopReplicationToReplica,
      secretsmanager.TagResource, secretsmanager.UntagResource, secretsmanager.UpdateSecret,
      secretsmanager.UpdateSecretVersionStage]
  iam:keys:
    effect: mint
    title: Create IAM keys and passwords
    title_es: Crear claves y contraseñas de IAM
    arguments: [UserName, RoleName, PolicyArn]
    aws: [
      iam.CreateAccessKey, iam.CreateLoginProfile, iam.CreateServiceSpecificCredential, iam.CreateVirtualMFADevice,
      iam.ResetServiceSpecificCredential, iam.SendDelegationToken, iam.UpdateLoginProfile]
  iam:read:
    effect: read
    title: See IAM users, roles and policies
    title_es: Ver usuarios, roles y políticas de IAM
    arguments: [UserName, RoleName, PolicyArn]
    aws: [
      iam.GetAccessKeyLastUsed, iam.GetAccountAuthorizationDetails, iam.GetAccountPasswordPolicy, iam.GetAccountSummary,
      iam.GetContextKeysForCustomPolicy, iam.GetContextKeysForPrincipalPolicy, iam.GetCredentialReport, iam.GetDelegationRequest,
      iam.GetGroup, iam.GetGroupPolicy, iam.GetHumanReadableSummary, iam.GetInstanceProfile, iam.GetLoginProfile,
      iam.GetMFADevice, iam.GetOpenIDConnectProvider, iam.GetOrganizationsAccessReport, iam.GetOutboundWebIdentityFederationInfo,
      iam.GetPolicy, iam.GetPolicyVersion, iam.GetRole, iam.GetRolePolicy, iam.GetSAMLProvider, iam.GetSSHPublicKey,
      iam.GetServerCertificate, iam.GetServiceLastAccessedDetails, iam.GetServiceLastAccessedDetailsWithEntities,
      iam.GetServiceLinkedRoleDeletionStatus, iam.GetUser, iam.GetUserPolicy, iam.ListAccessKeys, iam.ListAccountAliases,
      iam.ListAttachedGroupPolicies, iam.ListAttachedRolePolicies, iam.ListAttachedUserPolicies, iam.ListDelegationRequests,
      iam.ListEntitiesForPolicy, iam.ListGroupPolicies, iam.ListGroups, iam.ListGroupsForUser, iam.ListInstanceProfileTags,
      iam.ListInstanceProfiles, iam.ListInstanceProfilesForRole, iam.ListMFADeviceTags, iam.ListMFADevices,
      iam.ListOpenIDConnectProviderTags, iam.ListOpenIDConnectProviders, iam.ListOrganizationsFeatures, iam.ListPolicies,
      iam.ListPoliciesGrantingServiceAccess, iam.ListPolicyTags, iam.ListPolicyVersions, iam.ListRolePolicies, iam.ListRoleTags,
      iam.ListRoles, iam.ListSAMLProviderTags, iam.ListSAMLProviders, iam.ListSSHPublicKeys, iam.ListServerCertificateTags,
      iam.ListServerCertificates, iam.ListServiceSpecificCredentials, iam.ListSigningCertificates, iam.ListUserPolicies,
      iam.ListUserTags, iam.ListUsers, iam.ListVirtualMFADevices, iam.SimulateCustomPolicy, iam.SimulatePrincipalPolicy]
  iam:admin:
    effect: admin
    title: Change and delete IAM users, roles and policies
    title_es: Cambiar y eliminar usuarios, roles y políticas de IAM
    arguments: [UserName, RoleName, PolicyArn]
    aws: [
      iam.AcceptDelegationRequest, iam.AddClientIDToOpenIDConnectProvider, iam.AddRoleToInstanceProfile, iam.AddUserToGroup,
      iam.AssociateDelegationRequest, iam.AttachGroupPolicy, iam.AttachRolePolicy, iam.AttachUserPolicy, iam.ChangePassword,
      iam.CreateAccountAlias, iam.CreateDelegationRequest, iam.CreateGroup, iam.CreateInstanceProfile,
      iam.CreateOpenIDConnectProvider, iam.CreatePolicy, iam.CreatePolicyVersion, iam.CreateRole, iam.CreateSAMLProvider,
      iam.CreateServiceLinkedRole, iam.CreateUser, iam.DeactivateMFADevice, iam.DeleteAccessKey, iam.DeleteAccountAlias,
      iam.DeleteAccountPasswordPolicy, iam.DeleteGroup, iam.DeleteGroupPolicy, iam.DeleteInstanceProfile, iam.DeleteLoginProfile,
      iam.DeleteOpenIDConnectProvider, iam.DeletePolicy, iam.DeletePolicyVersion, iam.DeleteRole,
      iam.DeleteRolePermissionsBoundary, iam.DeleteRolePolicy, iam.DeleteSAMLProvider, iam.DeleteSSHPublicKey,
      iam.DeleteServerCertificate, iam.DeleteServiceLinkedRole, iam.DeleteServiceSpecificCredential, iam.DeleteSigningCertificate,
      iam.DeleteUser, iam.DeleteUserPermissionsBoundary, iam.DeleteUserPolicy, iam.DeleteVirtualMFADevice, iam.DetachGroupPolicy,
      iam.DetachRolePolicy, iam.DetachUserPolicy, iam.DisableOrganizationsRootCredentialsManagement,
      iam.DisableOrganizationsRootSessions, iam.DisableOutboundWebIdentityFederation, iam.EnableMFADevice,
      iam.EnableOrganizationsRootCredentialsManagement, iam.EnableOrganizationsRootSessions,
      iam.EnableOutboundWebIdentityFederation, iam.GenerateCredentialReport, iam.GenerateOrganizationsAccessReport,
      iam.GenerateServiceLastAccessedDetails, iam.PutGroupPolicy, iam.PutRolePermissionsBoundary, iam.PutRolePolicy,
      iam.PutUserPermissionsBoundary, iam.PutUserPolicy, iam.RejectDelegationRequest, iam.RemoveClientIDFromOpenIDConnectProvider,
      iam.RemoveRoleFromInstanceProfile, iam.RemoveUserFromGroup, iam.ResyncMFADevice, iam.SetDefaultPolicyVersion,
      iam.SetSecurityTokenServicePreferences, iam.TagInstanceProfile, iam.TagMFADevice, iam.TagOpenIDConnectProvider,
      iam.TagPolicy, iam.TagRole, iam.TagSAMLProvider, iam.TagServerCertificate, iam.TagUser, iam.UntagInstanceProfile,
      iam.UntagMFADevice, iam.UntagOpenIDConnectProvider, iam.UntagPolicy, iam.UntagRole, iam.UntagSAMLProvider,
      iam.UntagServerCertificate, iam.UntagUser, iam.UpdateAccessKey, iam.UpdateAccountPasswordPolicy, iam.UpdateAssumeRolePolicy,
      iam.UpdateDelegationRequest, iam.UpdateGroup, iam.UpdateOpenIDConnectProviderThumbprint, iam.UpdateRole,
      iam.UpdateRoleDescription, iam.UpdateSAMLProvider, iam.UpdateSSHPublicKey, iam.UpdateServerCertificate,
      iam.UpdateServiceSpecificCredential, iam.UpdateSigningCertificate, iam.UpdateUser, iam.UploadSSHPublicKey,
      iam.UploadServerCertificate, iam.UploadSigningCertificate]
  ec2:secrets:
    effect: mint
    title: Read EC2 passwords, user data, console output and VPN keys
    title_es: Leer contraseñas, datos de usuario, salida de consola y claves VPN de EC2
    arguments: [InstanceId]
    aws: [
      ec2.CreateIpamExternalResourceVerificationToken, ec2.CreateKeyPair, ec2.CreateVpnConnection, ec2.DescribeInstanceAttribute,
      ec2.DescribeIpamExternalResourceVerificationTokens, ec2.DescribeLaunchTemplateVersions, ec2.DescribeSpotFleetRequests,
      ec2.DescribeSpotInstanceRequests, ec2.DescribeVerifiedAccessTrustProviders, ec2.DescribeVpnConnections,
      ec2.ExportClientVpnClientConfiguration, ec2.ExportVerifiedAccessInstanceClientConfiguration, ec2.GetConsoleOutput,
      ec2.GetConsoleScreenshot, ec2.GetInstanceUefiData, ec2.GetLaunchTemplateData, ec2.GetPasswordData,
      ec2.GetVpnConnectionDeviceSampleConfiguration, ec2.ModifyVpnConnection, ec2.ModifyVpnConnectionOptions,
      ec2.ModifyVpnTunnelCertificate, ec2.ModifyVpnTunnelOptions]
  ec2:read:
    effect: read
    title: See EC2 instances, disks and networks
    title_es: Ver instancias, discos y redes de EC2
    aws: [
      ec2.DescribeAccountAttributes, ec2.DescribeAddressTransfers, ec2.DescribeAddresses, ec2.DescribeAddressesAttribute,
      ec2.DescribeAggregateIdFormat, ec2.DescribeAvailabilityZones, ec2.DescribeAwsNetworkPerformanceMetricSubscriptions,
      ec2.DescribeBundleTasks, ec2.DescribeByoipCidrs, ec2.DescribeCapacityBlockExtensionHistory,
      ec2.DescribeCapacityBlockExtensionOfferings, ec2.DescribeCapacityBlockOfferings, ec2.DescribeCapacityBlockStatus,
      ec2.DescribeCapacityBlocks, ec2.DescribeCapacityManagerDataExports, ec2.DescribeCapacityReservationBillingRequests,
      ec2.DescribeCapacityReservationFleets, ec2.DescribeCapacityReservationTopology, ec2.DescribeCapacityReservations,
      ec2.DescribeCarrierGateways, ec2.DescribeClassicLinkInstances, ec2.DescribeClientVpnAuthorizationRules,
      ec2.DescribeClientVpnConnections, ec2.DescribeClientVpnEndpoints, ec2.DescribeClientVpnRoutes,
      ec2.DescribeClientVpnTargetNetworks, ec2.DescribeCoipPools, ec2.DescribeConversionTasks, ec2.DescribeCustomerGateways,
      ec2.DescribeDeclarativePoliciesReports, ec2.DescribeDhcpOptions, ec2.DescribeEgressOnlyInternetGateways,
      ec2.DescribeElasticGpus, ec2.DescribeExportImageTasks, ec2.DescribeExportTasks, ec2.DescribeFastLaunchImages,
      ec2.DescribeFastSnapshotRestores, ec2.DescribeFleetHistory, ec2.DescribeFleetInstances, ec2.DescribeFleets,
      ec2.DescribeFlowLogs, ec2.DescribeFpgaImageAttribute, ec2.DescribeFpgaImages, ec2.DescribeHostReservationOfferings,
      ec2.DescribeHostReservations, ec2.DescribeHosts, ec2.DescribeIamInstanceProfileAssociations, ec2.DescribeIdFormat,
      ec2.DescribeIdentityIdFormat, ec2.DescribeImageAttribute, ec2.DescribeImageReferences, ec2.DescribeImageUsageReportEntries,
      ec2.DescribeImageUsageReports, ec2.DescribeImages, ec2.DescribeImportImageTasks, ec2.DescribeImportSnapshotTasks,
      ec2.DescribeInstanceConnectEndpoints, ec2.DescribeInstanceCreditSpecifications,
      ec2.DescribeInstanceEventNotificationAttributes, ec2.DescribeInstanceEventWindows, ec2.DescribeInstanceImageMetadata,
      ec2.DescribeInstanceSqlHaHistoryStates, ec2.DescribeInstanceSqlHaStates, ec2.DescribeInstanceStatus,
      ec2.DescribeInstanceTopology, ec2.DescribeInstanceTypeOfferings, ec2.DescribeInstanceTypes, ec2.DescribeInstances,
      ec2.DescribeInternetGateways, ec2.DescribeIpamByoasn, ec2.DescribeIpamPolicies, ec2.DescribeIpamPools,
      ec2.DescribeIpamPrefixListResolverTargets, ec2.DescribeIpamPrefixListResolvers, ec2.DescribeIpamResourceDiscoveries,
      ec2.DescribeIpamResourceDiscoveryAssociations, ec2.DescribeIpamScopes, ec2.DescribeIpams, ec2.DescribeIpv6Pools,
      ec2.DescribeKeyPairs, ec2.DescribeLaunchTemplates, ec2.DescribeLocalGatewayRouteTableVirtualInterfaceGroupAssociations,
      ec2.DescribeLocalGatewayRouteTableVpcAssociations, ec2.DescribeLocalGatewayRouteTables,
      ec2.DescribeLocalGatewayVirtualInterfaceGroups, ec2.DescribeLocalGatewayVirtualInterfaces, ec2.DescribeLocalGateways,
      ec2.DescribeLockedSnapshots, ec2.DescribeMacHosts, ec2.DescribeMacModificationTasks, ec2.DescribeManagedPrefixLists,
      ec2.DescribeMovingAddresses, ec2.DescribeNatGateways, ec2.DescribeNetworkAcls,
      ec2.DescribeNetworkInsightsAccessScopeAnalyses, ec2.DescribeNetworkInsightsAccessScopes,
      ec2.DescribeNetworkInsightsAnalyses, ec2.DescribeNetworkInsightsPaths, ec2.DescribeNetworkInterfaceAttribute,
      ec2.DescribeNetworkInterfacePermissions, ec2.DescribeNetworkInterfaces, ec2.DescribeOutpostLags,
      ec2.DescribePlacementGroups, ec2.DescribePrefixLists, ec2.DescribePrincipalIdFormat, ec2.DescribePublicIpv4Pools,
      ec2.DescribeRegions, ec2.DescribeReplaceRootVolumeTasks, ec2.DescribeReservedInstances,
      ec2.DescribeReservedInstancesListings, ec2.DescribeReservedInstancesModifications, ec2.DescribeReservedInstancesOfferings,
      ec2.DescribeRouteServerEndpoints, ec2.DescribeRouteServerPeers, ec2.DescribeRouteServers, ec2.DescribeRouteTables,
      ec2.DescribeScheduledInstanceAvailability, ec2.DescribeScheduledInstances, ec2.DescribeSecondaryInterfaces,
      ec2.DescribeSecondaryNetworks, ec2.DescribeSecondarySubnets, ec2.DescribeSecurityGroupReferences,
      ec2.DescribeSecurityGroupRules, ec2.DescribeSecurityGroupVpcAssociations, ec2.DescribeSecurityGroups,
      ec2.DescribeServiceLinkVirtualInterfaces, ec2.DescribeSnapshotAttribute, ec2.DescribeSnapshotTierStatus,
      ec2.DescribeSnapshots, ec2.DescribeSpotDatafeedSubscription, ec2.DescribeSpotFleetInstances,
      ec2.DescribeSpotFleetRequestHistory, ec2.DescribeSpotPriceHistory, ec2.DescribeStaleSecurityGroups,
      ec2.DescribeStoreImageTasks, ec2.DescribeSubnets, ec2.DescribeTags, ec2.DescribeTrafficMirrorFilterRules,
      ec2.DescribeTrafficMirrorFilters, ec2.DescribeTrafficMirrorSessions, ec2.DescribeTrafficMirrorTargets,
      ec2.DescribeTransitGatewayAttachments, ec2.DescribeTransitGatewayConnectPeers, ec2.DescribeTransitGatewayConnects,
      ec2.DescribeTransitGatewayMeteringPolicies, ec2.DescribeTransitGatewayMulticastDomains,
      ec2.DescribeTransitGatewayPeeringAttachments, ec2.DescribeTransitGatewayPolicyTables,
      ec2.DescribeTransitGatewayRouteTableAnnouncements, ec2.DescribeTransitGatewayRouteTables,
      ec2.DescribeTransitGatewayVpcAttachments, ec2.DescribeTransitGateways, ec2.DescribeTrunkInterfaceAssociations,
      ec2.DescribeVerifiedAccessEndpoints, ec2.DescribeVerifiedAccessGroups,
      ec2.DescribeVerifiedAccessInstanceLoggingConfigurations, ec2.DescribeVerifiedAccessInstances, ec2.DescribeVolumeAttribute,
      ec2.DescribeVolumeStatus, ec2.DescribeVolumes, ec2.DescribeVolumesModifications, ec2.DescribeVpcAttribute,
      ec2.DescribeVpcBlockPublicAccessExclusions, ec2.DescribeVpcBlockPublicAccessOptions, ec2.DescribeVpcClassicLink,
      ec2.DescribeVpcClassicLinkDnsSupport, ec2.DescribeVpcEncryptionControls, ec2.DescribeVpcEndpointAssociations,
      ec2.DescribeVpcEndpointConnectionNotifications, ec2.DescribeVpcEndpointConnections,
      ec2.DescribeVpcEndpointServiceConfigurations, ec2.DescribeVpcEndpointServicePermissions, ec2.DescribeVpcEndpointServices,
      ec2.DescribeVpcEndpoints, ec2.DescribeVpcPeeringConnections, ec2.DescribeVpcs, ec2.DescribeVpnConcentrators,
      ec2.DescribeVpnGateways, ec2.GetActiveVpnTunnelStatus, ec2.GetAllowedImagesSettings,
      ec2.GetAssociatedEnclaveCertificateIamRoles, ec2.GetAssociatedIpv6PoolCidrs, ec2.GetAwsNetworkPerformanceData,
      ec2.GetCapacityManagerAttributes, ec2.GetCapacityManagerMetricData, ec2.GetCapacityManagerMetricDimensions,
      ec2.GetCapacityReservationUsage, ec2.GetCoipPoolUsage, ec2.GetDeclarativePoliciesReportSummary,
      ec2.GetDefaultCreditSpecification, ec2.GetEbsDefaultKmsKeyId, ec2.GetEbsEncryptionByDefault, ec2.GetEnabledIpamPolicy,
      ec2.GetGroupsForCapacityReservation, ec2.GetHostReservationPurchasePreview, ec2.GetImageAncestry,
      ec2.GetImageBlockPublicAccessState, ec2.GetInstanceMetadataDefaults, ec2.GetInstanceTpmEkPub,
      ec2.GetInstanceTypesFromInstanceRequirements, ec2.GetIpamAddressHistory, ec2.GetIpamDiscoveredAccounts,
      ec2.GetIpamDiscoveredPublicAddresses, ec2.GetIpamDiscoveredResourceCidrs, ec2.GetIpamPolicyAllocationRules,
      ec2.GetIpamPolicyOrganizationTargets, ec2.GetIpamPoolAllocations, ec2.GetIpamPoolCidrs, ec2.GetIpamPrefixListResolverRules,
      ec2.GetIpamPrefixListResolverVersionEntries, ec2.GetIpamPrefixListResolverVersions, ec2.GetIpamResourceCidrs,
      ec2.GetManagedPrefixListAssociations, ec2.GetManagedPrefixListEntries, ec2.GetNetworkInsightsAccessScopeAnalysisFindings,
      ec2.GetNetworkInsightsAccessScopeContent, ec2.GetReservedInstancesExchangeQuote, ec2.GetRouteServerAssociations,
      ec2.GetRouteServerPropagations, ec2.GetRouteServerRoutingDatabase, ec2.GetSecurityGroupsForVpc,
      ec2.GetSerialConsoleAccessStatus, ec2.GetSnapshotBlockPublicAccessState, ec2.GetSpotPlacementScores,
      ec2.GetSubnetCidrReservations, ec2.GetTransitGatewayAttachmentPropagations, ec2.GetTransitGatewayMeteringPolicyEntries,
      ec2.GetTransitGatewayMulticastDomainAssociations, ec2.GetTransitGatewayPolicyTableAssociations,
      ec2.GetTransitGatewayPolicyTableEntries, ec2.GetTransitGatewayPrefixListReferences,
      ec2.GetTransitGatewayRouteTableAssociations, ec2.GetTransitGatewayRouteTablePropagations,
      ec2.GetVerifiedAccessEndpointPolicy, ec2.GetVerifiedAccessEndpointTargets, ec2.GetVerifiedAccessGroupPolicy,
      ec2.GetVpcResourcesBlockingEncryptionEnforcement, ec2.GetVpnConnectionDeviceTypes, ec2.GetVpnTunnelReplacementStatus,
      ec2.ListImagesInRecycleBin, ec2.ListSnapshotsInRecycleBin, ec2.ListVolumesInRecycleBin, ec2.SearchLocalGatewayRoutes,
      ec2.SearchTransitGatewayMulticastGroups, ec2.SearchTransitGatewayRoutes]
  ec2:operate:
    effect: write
    title: Start, stop and restart EC2 instances, and take snapshots
    title_es: Iniciar, detener y reiniciar instancias de EC2, y crear instantáneas
    aws: [
      ec2.CreateSnapshot, ec2.CreateSnapshots, ec2.CreateTags, ec2.CreateVolume, ec2.MonitorInstances, ec2.RebootInstances,
      ec2.StartInstances, ec2.StopInstances, ec2.UnmonitorInstances]
  ec2:delete:
    effect: destructive
    title: Terminate EC2 instances and delete disks and networks
    title_es: Terminar instancias de EC2 y eliminar discos y redes
    aws: [
      ec2.CancelBundleTask, ec2.CancelCapacityReservation, ec2.CancelCapacityReservationFleets, ec2.CancelConversionTask,
      ec2.CancelDeclarativePoliciesReport, ec2.CancelExportTask, ec2.CancelImageLaunchPermission, ec2.CancelImportTask,
      ec2.CancelReservedInstancesListing, ec2.CancelSpotFleetRequests, ec2.CancelSpotInstanceRequests,
      ec2.DeleteCapacityManagerDataExport, ec2.DeleteCarrierGateway, ec2.DeleteClientVpnEndpoint, ec2.DeleteClientVpnRoute,
      ec2.DeleteCoipCidr, ec2.DeleteCoipPool, ec2.DeleteCustomerGateway, ec2.DeleteDhcpOptions,
      ec2.DeleteEgressOnlyInternetGateway, ec2.DeleteFleets, ec2.DeleteFlowLogs, ec2.DeleteFpgaImage, ec2.DeleteImageUsageReport,
      ec2.DeleteInstanceConnectEndpoint, ec2.DeleteInstanceEventWindow, ec2.DeleteInternetGateway, ec2.DeleteIpam,
      ec2.DeleteIpamExternalResourceVerificationToken, ec2.DeleteIpamPolicy, ec2.DeleteIpamPool, ec2.DeleteIpamPrefixListResolver,
      ec2.DeleteIpamPrefixListResolverTarget, ec2.DeleteIpamResourceDiscovery, ec2.DeleteIpamScope, ec2.DeleteKeyPair,
      ec2.DeleteLaunchTemplate, ec2.DeleteLaunchTemplateVersions, ec2.DeleteLocalGatewayRoute, ec2.DeleteLocalGatewayRouteTable,
      ec2.DeleteLocalGatewayRouteTableVirtualInterfaceGroupAssociation, ec2.DeleteLocalGatewayRouteTableVpcAssociation,
      ec2.DeleteLocalGatewayVirtualInterface, ec2.DeleteLocalGatewayVirtualInterfaceGroup, ec2.DeleteManagedPrefixList,
      ec2.DeleteNatGateway, ec2.DeleteNetworkAcl, ec2.DeleteNetworkAclEntry, ec2.DeleteNetworkInsightsAccessScope,
      ec2.DeleteNetworkInsightsAccessScopeAnalysis, ec2.DeleteNetworkInsightsAnalysis, ec2.DeleteNetworkInsightsPath,
      ec2.DeleteNetworkInterface, ec2.DeleteNetworkInterfacePermission, ec2.DeletePlacementGroup, ec2.DeletePublicIpv4Pool,
      ec2.DeleteQueuedReservedInstances, ec2.DeleteRoute, ec2.DeleteRouteServer, ec2.DeleteRouteServerEndpoint,
      ec2.DeleteRouteServerPeer, ec2.DeleteRouteTable, ec2.DeleteSecondaryNetwork, ec2.DeleteSecondarySubnet,
      ec2.DeleteSecurityGroup, ec2.DeleteSnapshot, ec2.DeleteSpotDatafeedSubscription, ec2.DeleteSubnet,
      ec2.DeleteSubnetCidrReservation, ec2.DeleteTags, ec2.DeleteTrafficMirrorFilter, ec2.DeleteTrafficMirrorFilterRule,
      ec2.DeleteTrafficMirrorSession, ec2.DeleteTrafficMirrorTarget, ec2.DeleteTransitGateway, ec2.DeleteTransitGatewayConnect,
      ec2.DeleteTransitGatewayConnectPeer, ec2.DeleteTransitGatewayMeteringPolicy, ec2.DeleteTransitGatewayMeteringPolicyEntry,
      ec2.DeleteTransitGatewayMulticastDomain, ec2.DeleteTransitGatewayPeeringAttachment, ec2.DeleteTransitGatewayPolicyTable,
      ec2.DeleteTransitGatewayPrefixListReference, ec2.DeleteTransitGatewayRoute, ec2.DeleteTransitGatewayRouteTable,
      ec2.DeleteTransitGatewayRouteTableAnnouncement, ec2.DeleteTransitGatewayVpcAttachment, ec2.DeleteVerifiedAccessEndpoint,
      ec2.DeleteVerifiedAccessGroup, ec2.DeleteVerifiedAccessInstance, ec2.DeleteVerifiedAccessTrustProvider, ec2.DeleteVolume,
      ec2.DeleteVpc, ec2.DeleteVpcBlockPublicAccessExclusion, ec2.DeleteVpcEncryptionControl,
      ec2.DeleteVpcEndpointConnectionNotifications, ec2.DeleteVpcEndpointServiceConfigurations, ec2.DeleteVpcEndpoints,
      ec2.DeleteVpcPeeringConnection, ec2.DeleteVpnConcentrator, ec2.DeleteVpnConnection, ec2.DeleteVpnConnectionRoute,
      ec2.DeleteVpnGateway, ec2.DeprovisionByoipCidr, ec2.DeprovisionIpamByoasn, ec2.DeprovisionIpamPoolCidr,
      ec2.DeprovisionPublicIpv4PoolCidr, ec2.DeregisterImage, ec2.DeregisterInstanceEventNotificationAttributes,
      ec2.DeregisterTransitGatewayMulticastGroupMembers, ec2.DeregisterTransitGatewayMulticastGroupSources, ec2.ReleaseAddress,
      ec2.ReleaseHosts, ec2.ReleaseIpamPoolAllocation, ec2.TerminateClientVpnConnections, ec2.TerminateInstances]
  ec2:admin:
    effect: admin
    title: Launch, buy, share and reconfigure EC2 resources
    title_es: Lanzar, comprar, compartir y reconfigurar recursos de EC2
    aws: [
      ec2.AcceptAddressTransfer, ec2.AcceptCapacityReservationBillingOwnership, ec2.AcceptReservedInstancesExchangeQuote,
      ec2.AcceptTransitGatewayMulticastDomainAssociations, ec2.AcceptTransitGatewayPeeringAttachment,
      ec2.AcceptTransitGatewayVpcAttachment, ec2.AcceptVpcEndpointConnections, ec2.AcceptVpcPeeringConnection,
      ec2.AdvertiseByoipCidr, ec2.AllocateAddress, ec2.AllocateHosts, ec2.AllocateIpamPoolCidr,
      ec2.ApplySecurityGroupsToClientVpnTargetNetwork, ec2.AssignIpv6Addresses, ec2.AssignPrivateIpAddresses,
      ec2.AssignPrivateNatGatewayAddress, ec2.AssociateAddress, ec2.AssociateCapacityReservationBillingOwner,
      ec2.AssociateClientVpnTargetNetwork, ec2.AssociateDhcpOptions, ec2.AssociateEnclaveCertificateIamRole,
      ec2.AssociateIamInstanceProfile, ec2.AssociateInstanceEventWindow, ec2.AssociateIpamByoasn,
      ec2.AssociateIpamResourceDiscovery, ec2.AssociateNatGatewayAddress, ec2.AssociateRouteServer, ec2.AssociateRouteTable,
      ec2.AssociateSecurityGroupVpc, ec2.AssociateSubnetCidrBlock, ec2.AssociateTransitGatewayMulticastDomain,
      ec2.AssociateTransitGatewayPolicyTable, ec2.AssociateTransitGatewayRouteTable, ec2.AssociateTrunkInterface,
      ec2.AssociateVpcCidrBlock, ec2.AttachClassicLinkVpc, ec2.AttachInternetGateway, ec2.AttachNetworkInterface,
      ec2.AttachVerifiedAccessTrustProvider, ec2.AttachVolume, ec2.AttachVpnGateway, ec2.AuthorizeClientVpnIngress,
      ec2.AuthorizeSecurityGroupEgress, ec2.AuthorizeSecurityGroupIngress, ec2.BundleInstance, ec2.ConfirmProductInstance,
      ec2.CopyFpgaImage, ec2.CopyImage, ec2.CopySnapshot, ec2.CopyVolumes, ec2.CreateCapacityManagerDataExport,
      ec2.CreateCapacityReservation, ec2.CreateCapacityReservationBySplitting, ec2.CreateCapacityReservationFleet,
      ec2.CreateCarrierGateway, ec2.CreateClientVpnEndpoint, ec2.CreateClientVpnRoute, ec2.CreateCoipCidr, ec2.CreateCoipPool,
      ec2.CreateCustomerGateway, ec2.CreateDefaultSubnet, ec2.CreateDefaultVpc, ec2.CreateDelegateMacVolumeOwnershipTask,
      ec2.CreateDhcpOptions, ec2.CreateEgressOnlyInternetGateway, ec2.CreateFleet, ec2.CreateFlowLogs, ec2.CreateFpgaImage,
      ec2.CreateImage, ec2.CreateImageUsageReport, ec2.CreateInstanceConnectEndpoint, ec2.CreateInstanceEventWindow,
      ec2.CreateInstanceExportTask, ec2.CreateInternetGateway, ec2.CreateInterruptibleCapacityReservationAllocation,
      ec2.CreateIpam, ec2.CreateIpamPolicy, ec2.CreateIpamPool, ec2.CreateIpamPrefixListResolver,
      ec2.CreateIpamPrefixListResolverTarget, ec2.CreateIpamResourceDiscovery, ec2.CreateIpamScope, ec2.CreateLaunchTemplate,
      ec2.CreateLaunchTemplateVersion, ec2.CreateLocalGatewayRoute, ec2.CreateLocalGatewayRouteTable,
      ec2.CreateLocalGatewayRouteTableVirtualInterfaceGroupAssociation, ec2.CreateLocalGatewayRouteTableVpcAssociation,
      ec2.CreateLocalGatewayVirtualInterface, ec2.CreateLocalGatewayVirtualInterfaceGroup,
      ec2.CreateMacSystemIntegrityProtectionModificationTask, ec2.CreateManagedPrefixList, ec2.CreateNatGateway,
      ec2.CreateNetworkAcl, ec2.CreateNetworkAclEntry, ec2.CreateNetworkInsightsAccessScope, ec2.CreateNetworkInsightsPath,
      ec2.CreateNetworkInterface, ec2.CreateNetworkInterfacePermission, ec2.CreatePlacementGroup, ec2.CreatePublicIpv4Pool,
      ec2.CreateReplaceRootVolumeTask, ec2.CreateReservedInstancesListing, ec2.CreateRestoreImageTask, ec2.CreateRoute,
      ec2.CreateRouteServer, ec2.CreateRouteServerEndpoint, ec2.CreateRouteServerPeer, ec2.CreateRouteTable,
      ec2.CreateSecondaryNetwork, ec2.CreateSecondarySubnet, ec2.CreateSecurityGroup, ec2.CreateSpotDatafeedSubscription,
      ec2.CreateStoreImageTask, ec2.CreateSubnet, ec2.CreateSubnetCidrReservation, ec2.CreateTrafficMirrorFilter,
      ec2.CreateTrafficMirrorFilterRule, ec2.CreateTrafficMirrorSession, ec2.CreateTrafficMirrorTarget, ec2.CreateTransitGateway,
      ec2.CreateTransitGatewayConnect, ec2.CreateTransitGatewayConnectPeer, ec2.CreateTransitGatewayMeteringPolicy,
      ec2.CreateTransitGatewayMeteringPolicyEntry, ec2.CreateTransitGatewayMulticastDomain,
      ec2.CreateTransitGatewayPeeringAttachment, ec2.CreateTransitGatewayPolicyTable, ec2.CreateTransitGatewayPrefixListReference,
      ec2.CreateTransitGatewayRoute, ec2.CreateTransitGatewayRouteTable, ec2.CreateTransitGatewayRouteTableAnnouncement,
      ec2.CreateTransitGatewayVpcAttachment, ec2.CreateVerifiedAccessEndpoint, ec2.CreateVerifiedAccessGroup,
      ec2.CreateVerifiedAccessInstance, ec2.CreateVerifiedAccessTrustProvider, ec2.CreateVpc,
      ec2.CreateVpcBlockPublicAccessExclusion, ec2.CreateVpcEncryptionControl, ec2.CreateVpcEndpoint,
      ec2.CreateVpcEndpointConnectionNotification, ec2.CreateVpcEndpointServiceConfiguration, ec2.CreateVpcPeeringConnection,
      ec2.CreateVpnConcentrator, ec2.CreateVpnConnectionRoute, ec2.CreateVpnGateway, ec2.DetachClassicLinkVpc,
      ec2.DetachInternetGateway, ec2.DetachNetworkInterface, ec2.DetachVerifiedAccessTrustProvider, ec2.DetachVolume,
      ec2.DetachVpnGateway, ec2.DisableAddressTransfer, ec2.DisableAllowedImagesSettings,
      ec2.DisableAwsNetworkPerformanceMetricSubscription, ec2.DisableCapacityManager, ec2.DisableEbsEncryptionByDefault,
      ec2.DisableFastLaunch, ec2.DisableFastSnapshotRestores, ec2.DisableImage, ec2.DisableImageBlockPublicAccess,
      ec2.DisableImageDeprecation, ec2.DisableImageDeregistrationProtection, ec2.DisableInstanceSqlHaStandbyDetections,
      ec2.DisableIpamOrganizationAdminAccount, ec2.DisableIpamPolicy, ec2.DisableRouteServerPropagation,
      ec2.DisableSerialConsoleAccess, ec2.DisableSnapshotBlockPublicAccess, ec2.DisableTransitGatewayRouteTablePropagation,
      ec2.DisableVgwRoutePropagation, ec2.DisableVpcClassicLink, ec2.DisableVpcClassicLinkDnsSupport, ec2.DisassociateAddress,
      ec2.DisassociateCapacityReservationBillingOwner, ec2.DisassociateClientVpnTargetNetwork,
      ec2.DisassociateEnclaveCertificateIamRole, ec2.DisassociateIamInstanceProfile, ec2.DisassociateInstanceEventWindow,
      ec2.DisassociateIpamByoasn, ec2.DisassociateIpamResourceDiscovery, ec2.DisassociateNatGatewayAddress,
      ec2.DisassociateRouteServer, ec2.DisassociateRouteTable, ec2.DisassociateSecurityGroupVpc, ec2.DisassociateSubnetCidrBlock,
      ec2.DisassociateTransitGatewayMulticastDomain, ec2.DisassociateTransitGatewayPolicyTable,
      ec2.DisassociateTransitGatewayRouteTable, ec2.DisassociateTrunkInterface, ec2.DisassociateVpcCidrBlock,
      ec2.EnableAddressTransfer, ec2.EnableAllowedImagesSettings, ec2.EnableAwsNetworkPerformanceMetricSubscription,
      ec2.EnableCapacityManager, ec2.EnableEbsEncryptionByDefault, ec2.EnableFastLaunch, ec2.EnableFastSnapshotRestores,
      ec2.EnableImage, ec2.EnableImageBlockPublicAccess, ec2.EnableImageDeprecation, ec2.EnableImageDeregistrationProtection,
      ec2.EnableInstanceSqlHaStandbyDetections, ec2.EnableIpamOrganizationAdminAccount, ec2.EnableIpamPolicy,
      ec2.EnableReachabilityAnalyzerOrganizationSharing, ec2.EnableRouteServerPropagation, ec2.EnableSerialConsoleAccess,
      ec2.EnableSnapshotBlockPublicAccess, ec2.EnableTransitGatewayRouteTablePropagation, ec2.EnableVgwRoutePropagation,
      ec2.EnableVolumeIO, ec2.EnableVpcClassicLink, ec2.EnableVpcClassicLinkDnsSupport,
      ec2.ExportClientVpnClientCertificateRevocationList, ec2.ExportImage, ec2.ExportTransitGatewayRoutes,
      ec2.GetFlowLogsIntegrationTemplate, ec2.ImportClientVpnClientCertificateRevocationList, ec2.ImportImage, ec2.ImportInstance,
      ec2.ImportKeyPair, ec2.ImportSnapshot, ec2.ImportVolume, ec2.LockSnapshot, ec2.ModifyAddressAttribute,
      ec2.ModifyAvailabilityZoneGroup, ec2.ModifyCapacityReservation, ec2.ModifyCapacityReservationFleet,
      ec2.ModifyClientVpnEndpoint, ec2.ModifyDefaultCreditSpecification, ec2.ModifyEbsDefaultKmsKeyId, ec2.ModifyFleet,
      ec2.ModifyFpgaImageAttribute, ec2.ModifyHosts, ec2.ModifyIdFormat, ec2.ModifyIdentityIdFormat, ec2.ModifyImageAttribute,
      ec2.ModifyInstanceAttribute, ec2.ModifyInstanceCapacityReservationAttributes, ec2.ModifyInstanceConnectEndpoint,
      ec2.ModifyInstanceCpuOptions, ec2.ModifyInstanceCreditSpecification, ec2.ModifyInstanceEventStartTime,
      ec2.ModifyInstanceEventWindow, ec2.ModifyInstanceMaintenanceOptions, ec2.ModifyInstanceMetadataDefaults,
      ec2.ModifyInstanceMetadataOptions, ec2.ModifyInstanceNetworkPerformanceOptions, ec2.ModifyInstancePlacement, ec2.ModifyIpam,
      ec2.ModifyIpamPolicyAllocationRules, ec2.ModifyIpamPool, ec2.ModifyIpamPrefixListResolver,
      ec2.ModifyIpamPrefixListResolverTarget, ec2.ModifyIpamResourceCidr, ec2.ModifyIpamResourceDiscovery, ec2.ModifyIpamScope,
      ec2.ModifyLaunchTemplate, ec2.ModifyLocalGatewayRoute, ec2.ModifyManagedPrefixList, ec2.ModifyNetworkInterfaceAttribute,
      ec2.ModifyPrivateDnsNameOptions, ec2.ModifyPublicIpDnsNameOptions, ec2.ModifyReservedInstances, ec2.ModifyRouteServer,
      ec2.ModifySecurityGroupRules, ec2.ModifySnapshotAttribute, ec2.ModifySnapshotTier, ec2.ModifySpotFleetRequest,
      ec2.ModifySubnetAttribute, ec2.ModifyTrafficMirrorFilterNetworkServices, ec2.ModifyTrafficMirrorFilterRule,
      ec2.ModifyTrafficMirrorSession, ec2.ModifyTransitGateway, ec2.ModifyTransitGatewayMeteringPolicy,
      ec2.ModifyTransitGatewayPrefixListReference, ec2.ModifyTransitGatewayVpcAttachment, ec2.ModifyVerifiedAccessEndpoint,
      ec2.ModifyVerifiedAccessEndpointPolicy, ec2.ModifyVerifiedAccessGroup, ec2.ModifyVerifiedAccessGroupPolicy,
      ec2.ModifyVerifiedAccessInstance, ec2.ModifyVerifiedAccessInstanceLoggingConfiguration,
      ec2.ModifyVerifiedAccessTrustProvider, ec2.ModifyVolume, ec2.ModifyVolumeAttribute, ec2.ModifyVpcAttribute,
      ec2.ModifyVpcBlockPublicAccessExclusion, ec2.ModifyVpcBlockPublicAccessOptions, ec2.ModifyVpcEncryptionControl,
      ec2.ModifyVpcEndpoint, ec2.ModifyVpcEndpointConnectionNotification, ec2.ModifyVpcEndpointServiceConfiguration,
      ec2.ModifyVpcEndpointServicePayerResponsibility, ec2.ModifyVpcEndpointServicePermissions,
      ec2.ModifyVpcPeeringConnectionOptions, ec2.ModifyVpcTenancy, ec2.MoveAddressToVpc, ec2.MoveByoipCidrToIpam,
      ec2.MoveCapacityReservationInstances, ec2.ProvisionByoipCidr, ec2.ProvisionIpamByoasn, ec2.ProvisionIpamPoolCidr,
      ec2.ProvisionPublicIpv4PoolCidr, ec2.PurchaseCapacityBlock, ec2.PurchaseCapacityBlockExtension, ec2.PurchaseHostReservation,
      ec2.PurchaseReservedInstancesOffering, ec2.PurchaseScheduledInstances, ec2.RegisterImage,
      ec2.RegisterInstanceEventNotificationAttributes, ec2.RegisterTransitGatewayMulticastGroupMembers,
      ec2.RegisterTransitGatewayMulticastGroupSources, ec2.RejectCapacityReservationBillingOwnership,
      ec2.RejectTransitGatewayMulticastDomainAssociations, ec2.RejectTransitGatewayPeeringAttachment,
      ec2.RejectTransitGatewayVpcAttachment, ec2.RejectVpcEndpointConnections, ec2.RejectVpcPeeringConnection,
      ec2.ReplaceIamInstanceProfileAssociation, ec2.ReplaceImageCriteriaInAllowedImagesSettings, ec2.ReplaceNetworkAclAssociation,
      ec2.ReplaceNetworkAclEntry, ec2.ReplaceRoute, ec2.ReplaceRouteTableAssociation, ec2.ReplaceTransitGatewayRoute,
      ec2.ReplaceVpnTunnel, ec2.ReportInstanceStatus, ec2.RequestSpotFleet, ec2.RequestSpotInstances, ec2.ResetAddressAttribute,
      ec2.ResetEbsDefaultKmsKeyId, ec2.ResetFpgaImageAttribute, ec2.ResetImageAttribute, ec2.ResetInstanceAttribute,
      ec2.ResetNetworkInterfaceAttribute, ec2.ResetSnapshotAttribute, ec2.RestoreAddressToClassic, ec2.RestoreImageFromRecycleBin,
      ec2.RestoreManagedPrefixListVersion, ec2.RestoreSnapshotFromRecycleBin, ec2.RestoreSnapshotTier,
      ec2.RestoreVolumeFromRecycleBin, ec2.RevokeClientVpnIngress, ec2.RevokeSecurityGroupEgress, ec2.RevokeSecurityGroupIngress,
      ec2.RunInstances, ec2.RunScheduledInstances, ec2.SendDiagnosticInterrupt, ec2.StartDeclarativePoliciesReport,
      ec2.StartNetworkInsightsAccessScopeAnalysis, ec2.StartNetworkInsightsAnalysis,
      ec2.StartVpcEndpointServicePrivateDnsVerification, ec2.UnassignIpv6Addresses, ec2.UnassignPrivateIpAddresses,
      ec2.UnassignPrivateNatGatewayAddress, ec2.UnlockSnapshot, ec2.UpdateCapacityManagerOrganizationsAccess,
      ec2.UpdateInterruptibleCapacityReservationAllocation, ec2.UpdateSecurityGroupRuleDescriptionsEgress,
      ec2.UpdateSecurityGroupRuleDescriptionsIngress, ec2.WithdrawByoipCidr]
