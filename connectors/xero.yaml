# Routes and scopes are from XeroAPI/Xero-OpenAPI e952d0b (MIT), for the core products; see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Xero
bases: [https://api.xero.com]
auth: {type: bearer, env: [XERO_ACCESS_TOKEN, XERO_CLIENT_BEARER_TOKEN], prefix: eyJ, length: 200}
ignore_case: true
secret_fields: [APIKey] # comes with the organisation, for Xero-to-Xero transactions
argument_headers: [Xero-Tenant-Id]
permissions:
  assets:read:
    effect: read
    title: Read fixed assets
    title_es: Leer activos fijos
    by_scope:
      - scopes: assets | assets.read
        routes:
          - GET /assets.xro/1.0/AssetTypes
          - GET /assets.xro/1.0/Assets
          - GET /assets.xro/1.0/Assets/{id}
          - GET /assets.xro/1.0/Settings
  assets:write:
    effect: write
    title: Create and change fixed assets
    title_es: Crear y cambiar activos fijos
    by_scope:
      - scopes: assets
        routes:
          - POST /assets.xro/1.0/AssetTypes
          - POST /assets.xro/1.0/Assets
  attachments:read:
    effect: read
    title: Read attachments
    title_es: Leer adjuntos
    by_scope:
      - scopes: accounting.attachments | accounting.attachments.read
        routes:
          - GET /api.xro/2.0/Accounts/{AccountID}/Attachments
          - {route: "GET /api.xro/2.0/Accounts/{AccountID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/BankTransactions/{BankTransactionID}/Attachments
          - {route: "GET /api.xro/2.0/BankTransactions/{BankTransactionID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/BankTransfers/{BankTransferID}/Attachments
          - {route: "GET /api.xro/2.0/BankTransfers/{BankTransferID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/Contacts/{ContactID}/Attachments
          - {route: "GET /api.xro/2.0/Contacts/{ContactID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/CreditNotes/{CreditNoteID}/Attachments
          - {route: "GET /api.xro/2.0/CreditNotes/{CreditNoteID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/Invoices/{InvoiceID}/Attachments
          - {route: "GET /api.xro/2.0/Invoices/{InvoiceID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/ManualJournals/{ManualJournalID}/Attachments
          - {route: "GET /api.xro/2.0/ManualJournals/{ManualJournalID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/Attachments
          - {route: "GET /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/Quotes/{QuoteID}/Attachments
          - {route: "GET /api.xro/2.0/Quotes/{QuoteID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/Receipts/{ReceiptID}/Attachments
          - {route: "GET /api.xro/2.0/Receipts/{ReceiptID}/Attachments/{AttachmentID}", download: true}
          - GET /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/Attachments
          - {route: "GET /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/Attachments/{AttachmentID}", download: true}
  attachments:write:
    effect: write
    title: Create and change attachments
    title_es: Crear y cambiar adjuntos
    by_scope:
      - scopes: accounting.attachments
        routes:
          - {route: "POST /api.xro/2.0/Accounts/{AccountID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/Accounts/{AccountID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/BankTransactions/{BankTransactionID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/BankTransactions/{BankTransactionID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/BankTransfers/{BankTransferID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/BankTransfers/{BankTransferID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/Contacts/{ContactID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/Contacts/{ContactID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/CreditNotes/{CreditNoteID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/CreditNotes/{CreditNoteID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/Invoices/{InvoiceID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/Invoices/{InvoiceID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/ManualJournals/{ManualJournalID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/ManualJournals/{ManualJournalID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/Quotes/{QuoteID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/Quotes/{QuoteID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/Receipts/{ReceiptID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/Receipts/{ReceiptID}/Attachments/{FileName}", upload: true}
          - {route: "POST /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/Attachments/{FileName}", upload: true}
          - {route: "PUT /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/Attachments/{FileName}", upload: true}
  bank:read:
    effect: read
    title: Read bank transactions and transfers
    title_es: Leer transacciones y transferencias bancarias
    by_scope:
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/BankTransactions
          - GET /api.xro/2.0/BankTransactions/{BankTransactionID}
          - GET /api.xro/2.0/BankTransactions/{BankTransactionID}/History
          - GET /api.xro/2.0/BankTransfers
          - GET /api.xro/2.0/BankTransfers/{BankTransferID}
          - GET /api.xro/2.0/BankTransfers/{BankTransferID}/History
  bank:write:
    effect: write
    title: Create and change bank transactions and transfers
    title_es: Crear y cambiar transacciones y transferencias bancarias
    inspect: true
    by_scope:
      - scopes: accounting.transactions
        routes:
          - POST /api.xro/2.0/BankTransactions
          - PUT /api.xro/2.0/BankTransactions
          - POST /api.xro/2.0/BankTransactions/{BankTransactionID}
          - PUT /api.xro/2.0/BankTransfers
  bank-feeds:read:
    effect: read
    title: Read bank feeds and statements
    title_es: Leer fuentes y extractos bancarios
    by_scope:
      - scopes: bankfeeds
        routes:
          - GET /bankfeeds.xro/1.0/FeedConnections
          - GET /bankfeeds.xro/1.0/FeedConnections/{id}
          - GET /bankfeeds.xro/1.0/Statements
          - GET /bankfeeds.xro/1.0/Statements/{statementId}
  bank-feeds:manage:
    effect: admin
    title: Manage bank feeds and statements
    title_es: Gestionar fuentes y extractos bancarios
    by_scope:
      - scopes: bankfeeds
        routes:
          - POST /bankfeeds.xro/1.0/FeedConnections
          - POST /bankfeeds.xro/1.0/FeedConnections/DeleteRequests
          - POST /bankfeeds.xro/1.0/Statements
  connections:read:
    effect: read
    title: Read the app's connections to organisations
    title_es: Leer las conexiones de la aplicación con organizaciones
    routes:
      - GET /Connections
  connections:manage:
    effect: admin
    title: Manage the app's connections to organisations
    title_es: Gestionar las conexiones de la aplicación con organizaciones
    routes:
      - DELETE /Connections/{id}
  contacts:read:
    effect: read
    title: Read contacts, their bank details and groups
    title_es: Leer contactos, sus datos bancarios y grupos
    by_scope:
      - scopes: accounting.contacts | accounting.contacts.read
        routes:
          - GET /api.xro/2.0/ContactGroups
          - GET /api.xro/2.0/ContactGroups/{ContactGroupID}
          - GET /api.xro/2.0/Contacts
          - GET /api.xro/2.0/Contacts/{ContactID}
          - GET /api.xro/2.0/Contacts/{ContactID}/History
      - scopes: accounting.settings | accounting.settings.read
        routes:
          - GET /api.xro/2.0/Contacts/{ContactID}/CISSettings
  contacts:write:
    effect: write
    title: Create and change contacts, their bank details and groups
    title_es: Crear y cambiar contactos, sus datos bancarios y grupos
    inspect: true
    by_scope:
      - scopes: accounting.contacts
        routes:
          - PUT /api.xro/2.0/ContactGroups
          - POST /api.xro/2.0/ContactGroups/{ContactGroupID}
          - PUT /api.xro/2.0/ContactGroups/{ContactGroupID}/Contacts
          - POST /api.xro/2.0/Contacts
          - PUT /api.xro/2.0/Contacts
          - POST /api.xro/2.0/Contacts/{ContactID}
  contacts:delete:
    effect: destructive
    title: Delete contacts, their bank details and groups
    title_es: Eliminar contactos, sus datos bancarios y grupos
    by_scope:
      - scopes: accounting.contacts
        routes:
          - DELETE /api.xro/2.0/ContactGroups/{ContactGroupID}/Contacts
          - DELETE /api.xro/2.0/ContactGroups/{ContactGroupID}/Contacts/{ContactID}
  expenses:read:
    effect: read
    title: Read expense claims and receipts
    title_es: Leer notas de gastos y recibos
    by_scope:
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/ExpenseClaims
          - GET /api.xro/2.0/ExpenseClaims/{ExpenseClaimID}
          - GET /api.xro/2.0/ExpenseClaims/{ExpenseClaimID}/History
          - GET /api.xro/2.0/Receipts
          - GET /api.xro/2.0/Receipts/{ReceiptID}
          - GET /api.xro/2.0/Receipts/{ReceiptID}/History
  expenses:write:
    effect: write
    title: Create and change expense claims and receipts
    title_es: Crear y cambiar notas de gastos y recibos
    inspect: true
    by_scope:
      - scopes: accounting.transactions
        routes:
          - PUT /api.xro/2.0/ExpenseClaims
          - POST /api.xro/2.0/ExpenseClaims/{ExpenseClaimID}
          - PUT /api.xro/2.0/Receipts
          - POST /api.xro/2.0/Receipts/{ReceiptID}
  files:read:
    effect: read
    title: Read files and folders
    title_es: Leer archivos y carpetas
    by_scope:
      - scopes: files | files.read
        routes:
          - GET /files.xro/1.0/Associations/Count
          - GET /files.xro/1.0/Associations/{ObjectId}
          - GET /files.xro/1.0/Files
          - GET /files.xro/1.0/Files/{FileId}
          - GET /files.xro/1.0/Files/{FileId}/Associations
          - {route: "GET /files.xro/1.0/Files/{FileId}/Content", download: true}
          - GET /files.xro/1.0/Folders
          - GET /files.xro/1.0/Folders/{FolderId}
          - GET /files.xro/1.0/Inbox
  files:write:
    effect: write
    title: Create and change files and folders
    title_es: Crear y cambiar archivos y carpetas
    by_scope:
      - scopes: files
        routes:
          - POST /files.xro/1.0/Files
          - POST /files.xro/1.0/Files/{FolderId}
          - PUT /files.xro/1.0/Files/{FileId}
          - POST /files.xro/1.0/Files/{FileId}/Associations
          - POST /files.xro/1.0/Folders
          - PUT /files.xro/1.0/Folders/{FolderId}
  files:delete:
    effect: destructive
    title: Delete files and folders
    title_es: Eliminar archivos y carpetas
    by_scope:
      - scopes: files
        routes:
          - DELETE /files.xro/1.0/Files/{FileId}
          - DELETE /files.xro/1.0/Files/{FileId}/Associations/{ObjectId}
          - DELETE /files.xro/1.0/Folders/{FolderId}
  invoices:read:
    effect: read
    title: Read invoices, bills, credit notes, quotes and orders
    title_es: Leer facturas, notas de crédito, presupuestos y pedidos
    by_scope:
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/CreditNotes
          - GET /api.xro/2.0/CreditNotes/{CreditNoteID}
          - GET /api.xro/2.0/CreditNotes/{CreditNoteID}/History
          - {route: "GET /api.xro/2.0/CreditNotes/{CreditNoteID}/pdf", download: true}
          - GET /api.xro/2.0/Invoices
          - GET /api.xro/2.0/Invoices/{InvoiceID}
          - GET /api.xro/2.0/Invoices/{InvoiceID}/History
          - {route: "GET /api.xro/2.0/Invoices/{InvoiceID}/pdf", download: true}
          - GET /api.xro/2.0/LinkedTransactions
          - GET /api.xro/2.0/LinkedTransactions/{LinkedTransactionID}
          - GET /api.xro/2.0/PurchaseOrders
          - GET /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}
          - GET /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/History
          - {route: "GET /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/pdf", download: true}
          - GET /api.xro/2.0/Quotes
          - GET /api.xro/2.0/Quotes/{QuoteID}
          - GET /api.xro/2.0/Quotes/{QuoteID}/History
          - {route: "GET /api.xro/2.0/Quotes/{QuoteID}/pdf", download: true}
          - GET /api.xro/2.0/RepeatingInvoices
          - GET /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}
          - GET /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/History
  invoices:send:
    effect: write
    title: Mail invoices to customers and get their public links
    title_es: Enviar facturas por correo a los clientes y obtener sus enlaces públicos
    says:
      - for: POST /api.xro/2.0/Invoices/{InvoiceID}/Email
        en: "Mail invoice {InvoiceID} to its customer"
        es: "Enviar la factura {InvoiceID} a su cliente"
    by_scope:
      - scopes: accounting.transactions
        routes:
          - POST /api.xro/2.0/Invoices/{InvoiceID}/Email
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/Invoices/{InvoiceID}/OnlineInvoice
  invoices:write:
    effect: write
    title: Create and change invoices, bills, credit notes, quotes and orders
    title_es: Crear y cambiar facturas, notas de crédito, presupuestos y pedidos
    inspect: true
    says:
      - for: POST /api.xro/2.0/Invoices/{InvoiceID}
        en: "Change invoice {InvoiceID}"
        es: "Cambiar la factura {InvoiceID}"
    by_scope:
      - scopes: accounting.transactions
        routes:
          - POST /api.xro/2.0/CreditNotes
          - PUT /api.xro/2.0/CreditNotes
          - POST /api.xro/2.0/CreditNotes/{CreditNoteID}
          - PUT /api.xro/2.0/CreditNotes/{CreditNoteID}/Allocations
          - POST /api.xro/2.0/Invoices
          - PUT /api.xro/2.0/Invoices
          - POST /api.xro/2.0/Invoices/{InvoiceID}
          - PUT /api.xro/2.0/LinkedTransactions
          - POST /api.xro/2.0/LinkedTransactions/{LinkedTransactionID}
          - POST /api.xro/2.0/PurchaseOrders
          - PUT /api.xro/2.0/PurchaseOrders
          - POST /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}
          - POST /api.xro/2.0/Quotes
          - PUT /api.xro/2.0/Quotes
          - POST /api.xro/2.0/Quotes/{QuoteID}
          - POST /api.xro/2.0/RepeatingInvoices
          - PUT /api.xro/2.0/RepeatingInvoices
          - POST /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}
  invoices:delete:
    effect: destructive
    title: Delete invoices, bills, credit notes, quotes and orders
    title_es: Eliminar facturas, notas de crédito, presupuestos y pedidos
    by_scope:
      - scopes: accounting.transactions
        routes:
          - DELETE /api.xro/2.0/LinkedTransactions/{LinkedTransactionID}
  items:read:
    effect: read
    title: Read products and services
    title_es: Leer productos y servicios
    by_scope:
      - scopes: accounting.settings | accounting.settings.read
        routes:
          - GET /api.xro/2.0/Items
          - GET /api.xro/2.0/Items/{ItemID}
          - GET /api.xro/2.0/Items/{ItemID}/History
  items:write:
    effect: write
    title: Create and change products and services
    title_es: Crear y cambiar productos y servicios
    by_scope:
      - scopes: accounting.settings
        routes:
          - POST /api.xro/2.0/Items
          - PUT /api.xro/2.0/Items
          - POST /api.xro/2.0/Items/{ItemID}
  items:delete:
    effect: destructive
    title: Delete products and services
    title_es: Eliminar productos y servicios
    by_scope:
      - scopes: accounting.settings
        routes:
          - DELETE /api.xro/2.0/Items/{ItemID}
  journals:read:
    effect: read
    title: Read journals
    title_es: Leer asientos contables
    by_scope:
      - scopes: accounting.journals.read
        routes:
          - GET /api.xro/2.0/Journals
          - GET /api.xro/2.0/Journals/{JournalID}
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/ManualJournals
          - GET /api.xro/2.0/ManualJournals/{ManualJournalID}
          - GET /api.xro/2.0/ManualJournals/{ManualJournalID}/History
  journals:write:
    effect: write
    title: Create and change journals
    title_es: Crear y cambiar asientos contables
    inspect: true
    by_scope:
      - scopes: accounting.transactions
        routes:
          - POST /api.xro/2.0/ManualJournals
          - PUT /api.xro/2.0/ManualJournals
          - POST /api.xro/2.0/ManualJournals/{ManualJournalID}
  notes:write:
    effect: write
    title: Add notes to the history of records
    title_es: Añadir notas al historial de los registros
    by_scope:
      - scopes: accounting.transactions
        routes:
          - PUT /api.xro/2.0/BankTransactions/{BankTransactionID}/History
          - PUT /api.xro/2.0/BankTransfers/{BankTransferID}/History
          - PUT /api.xro/2.0/BatchPayments/{BatchPaymentID}/History
          - PUT /api.xro/2.0/CreditNotes/{CreditNoteID}/History
          - PUT /api.xro/2.0/ExpenseClaims/{ExpenseClaimID}/History
          - PUT /api.xro/2.0/Invoices/{InvoiceID}/History
          - PUT /api.xro/2.0/ManualJournals/{ManualJournalID}/History
          - PUT /api.xro/2.0/Overpayments/{OverpaymentID}/History
          - PUT /api.xro/2.0/Payments/{PaymentID}/History
          - PUT /api.xro/2.0/Prepayments/{PrepaymentID}/History
          - PUT /api.xro/2.0/PurchaseOrders/{PurchaseOrderID}/History
          - PUT /api.xro/2.0/Quotes/{QuoteID}/History
          - PUT /api.xro/2.0/Receipts/{ReceiptID}/History
          - PUT /api.xro/2.0/RepeatingInvoices/{RepeatingInvoiceID}/History
      - scopes: accounting.contacts
        routes:
          - PUT /api.xro/2.0/Contacts/{ContactID}/History
      - scopes: accounting.settings
        routes:
          - PUT /api.xro/2.0/Items/{ItemID}/History
  payment-services:read:
    effect: read
    title: Read payment services
    title_es: Leer servicios de pago
    by_scope:
      - scopes: paymentservices
        routes:
          - GET /api.xro/2.0/BrandingThemes/{BrandingThemeID}/PaymentServices
          - GET /api.xro/2.0/PaymentServices
  payment-services:manage:
    effect: admin
    title: Manage payment services
    title_es: Gestionar servicios de pago
    by_scope:
      - scopes: paymentservices
        routes:
          - POST /api.xro/2.0/BrandingThemes/{BrandingThemeID}/PaymentServices
          - PUT /api.xro/2.0/PaymentServices
  payments:read:
    effect: read
    title: Read payments and their allocations
    title_es: Leer pagos y sus asignaciones
    by_scope:
      - scopes: accounting.transactions | accounting.transactions.read
        routes:
          - GET /api.xro/2.0/BatchPayments
          - GET /api.xro/2.0/BatchPayments/{BatchPaymentID}
          - GET /api.xro/2.0/BatchPayments/{BatchPaymentID}/History
          - GET /api.xro/2.0/Overpayments
          - GET /api.xro/2.0/Overpayments/{OverpaymentID}
          - GET /api.xro/2.0/Overpayments/{OverpaymentID}/History
          - GET /api.xro/2.0/Payments
          - GET /api.xro/2.0/Payments/{PaymentID}
          - GET /api.xro/2.0/Payments/{PaymentID}/History
          - GET /api.xro/2.0/Prepayments
          - GET /api.xro/2.0/Prepayments/{PrepaymentID}
          - GET /api.xro/2.0/Prepayments/{PrepaymentID}/History
  payments:write:
    effect: write
    title: Create and change payments and their allocations
    title_es: Crear y cambiar pagos y sus asignaciones
    inspect: true
    by_scope:
      - scopes: accounting.transactions
        routes:
          - PUT /api.xro/2.0/BatchPayments
          - PUT /api.xro/2.0/Overpayments/{OverpaymentID}/Allocations
          - POST /api.xro/2.0/Payments
          - PUT /api.xro/2.0/Payments
          - PUT /api.xro/2.0/Prepayments/{PrepaymentID}/Allocations
  projects:read:
    effect: read
    title: Read projects, tasks and time entries
    title_es: Leer proyectos, tareas y registros de tiempo
    by_scope:
      - scopes: projects | projects.read
        routes:
          - GET /projects.xro/2.0/Projects
          - GET /projects.xro/2.0/Projects/{projectId}
          - GET /projects.xro/2.0/Projects/{projectId}/Tasks
          - GET /projects.xro/2.0/Projects/{projectId}/Tasks/{taskId}
          - GET /projects.xro/2.0/Projects/{projectId}/Time
          - GET /projects.xro/2.0/Projects/{projectId}/Time/{timeEntryId}
          - GET /projects.xro/2.0/ProjectsUsers
  projects:write:
    effect: write
    title: Create and change projects, tasks and time entries
    title_es: Crear y cambiar proyectos, tareas y registros de tiempo
    by_scope:
      - scopes: projects
        routes:
          - POST /projects.xro/2.0/Projects
          - PATCH /projects.xro/2.0/Projects/{projectId}
          - PUT /projects.xro/2.0/Projects/{projectId}
          - POST /projects.xro/2.0/Projects/{projectId}/Tasks
          - PUT /projects.xro/2.0/Projects/{projectId}/Tasks/{taskId}
          - POST /projects.xro/2.0/Projects/{projectId}/Time
          - PUT /projects.xro/2.0/Projects/{projectId}/Time/{timeEntryId}
  projects:delete:
    effect: destructive
    title: Delete projects, tasks and time entries
    title_es: Eliminar proyectos, tareas y registros de tiempo
    by_scope:
      - scopes: projects
        routes:
          - DELETE /projects.xro/2.0/Projects/{projectId}/Tasks/{taskId}
          - DELETE /projects.xro/2.0/Projects/{projectId}/Time/{timeEntryId}
  records:void:
    effect: destructive
    title: Void and delete invoices, payments, transactions and other records
    title_es: Anular y eliminar facturas, pagos, transacciones y otros registros
    json: [{at: "**.Status", is: [VOIDED, DELETED]}]
    by_scope:
      - scopes: accounting.transactions
        routes:
          - POST /api.xro/2.0/BankTransfers
          - POST /api.xro/2.0/BankTransfers/{BankTransferID}
          - POST /api.xro/2.0/BatchPayments
          - POST /api.xro/2.0/BatchPayments/{BatchPaymentID}
          - DELETE /api.xro/2.0/CreditNotes/{CreditNoteID}/Allocations/{AllocationID}
          - DELETE /api.xro/2.0/Overpayments/{OverpaymentID}/Allocations/{AllocationID}
          - POST /api.xro/2.0/Payments/{PaymentID}
          - DELETE /api.xro/2.0/Prepayments/{PrepaymentID}/Allocations/{AllocationID}
  reports:read:
    effect: read
    title: Read reports and budgets
    title_es: Leer informes y presupuestos
    by_scope:
      - scopes: accounting.budgets.read
        routes:
          - GET /api.xro/2.0/Budgets
          - GET /api.xro/2.0/Budgets/{BudgetID}
      - scopes: accounting.reports.read
        routes:
          - GET /api.xro/2.0/Reports
          - GET /api.xro/2.0/Reports/AgedPayablesByContact
          - GET /api.xro/2.0/Reports/AgedReceivablesByContact
          - GET /api.xro/2.0/Reports/BalanceSheet
          - GET /api.xro/2.0/Reports/BankSummary
          - GET /api.xro/2.0/Reports/BudgetSummary
          - GET /api.xro/2.0/Reports/ExecutiveSummary
          - GET /api.xro/2.0/Reports/ProfitAndLoss
          - GET /api.xro/2.0/Reports/TrialBalance
          - GET /api.xro/2.0/Reports/{ReportID}
      - scopes: accounting.reports.read | accounting.reports.tenninetynine.read
        routes:
          - GET /api.xro/2.0/Reports/TenNinetyNine
  settings:read:
    effect: read
    title: Read the organisation, its users, accounts, taxes and categories
    title_es: Leer la organización, sus usuarios, cuentas, impuestos y categorías
    by_scope:
      - scopes: accounting.settings | accounting.settings.read
        routes:
          - GET /api.xro/2.0/Accounts
          - GET /api.xro/2.0/Accounts/{AccountID}
          - GET /api.xro/2.0/BrandingThemes
          - GET /api.xro/2.0/BrandingThemes/{BrandingThemeID}
          - GET /api.xro/2.0/Currencies
          - GET /api.xro/2.0/InvoiceReminders/Settings
          - GET /api.xro/2.0/Organisation
          - GET /api.xro/2.0/Organisation/Actions
          - GET /api.xro/2.0/Organisation/{OrganisationID}/CISSettings
          - GET /api.xro/2.0/TaxRates
          - GET /api.xro/2.0/TaxRates/{TaxType}
          - GET /api.xro/2.0/TrackingCategories
          - GET /api.xro/2.0/TrackingCategories/{TrackingCategoryID}
          - GET /api.xro/2.0/Users
          - GET /api.xro/2.0/Users/{UserID}
  settings:manage:
    effect: admin
    title: Manage the organisation, its users, accounts, taxes and categories
    title_es: Gestionar la organización, sus usuarios, cuentas, impuestos y categorías
    by_scope:
      - scopes: accounting.settings
        routes:
          - PUT /api.xro/2.0/Accounts
          - DELETE /api.xro/2.0/Accounts/{AccountID}
          - POST /api.xro/2.0/Accounts/{AccountID}
          - PUT /api.xro/2.0/Currencies
          - POST /api.xro/2.0/Setup
          - POST /api.xro/2.0/TaxRates
          - PUT /api.xro/2.0/TaxRates
          - PUT /api.xro/2.0/TrackingCategories
          - DELETE /api.xro/2.0/TrackingCategories/{TrackingCategoryID}
          - POST /api.xro/2.0/TrackingCategories/{TrackingCategoryID}
          - PUT /api.xro/2.0/TrackingCategories/{TrackingCategoryID}/Options
          - DELETE /api.xro/2.0/TrackingCategories/{TrackingCategoryID}/Options/{TrackingOptionID}
          - POST /api.xro/2.0/TrackingCategories/{TrackingCategoryID}/Options/{TrackingOptionID}
