//! TLS over a socket, which keeps its deadline.

use alloc::sync::Arc;
use std::io;

use redis::ConnectionAddr;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use super::socket::{Socket, Transport};
use crate::error::{Result, error};

type Stream = StreamOwned<ClientConnection, Socket>;

impl Transport for Stream {
    fn socket(&mut self) -> &mut Socket {
        &mut self.sock
    }
}

pub(super) struct Tls(Arc<ClientConfig>, ServerName<'static>);

impl Tls {
    /// Trusts the platform's certificates, or those in `SSL_CERT_FILE` or `SSL_CERT_DIR`.
    pub(super) fn new(address: &ConnectionAddr) -> Result<Self> {
        let name = match address {
            ConnectionAddr::Tcp(host, _) => host.clone().try_into().ok(),
            _ => None,
        };
        let name = name.ok_or_else(|| error!(Invalid, "not a Redis URL: it names no host"))?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        // ring lacks post-quantum ciphers. A program that wants them installs its own provider.
        #[allow(deprecated)]
        let ring = || rustls::crypto::ring::default_provider().into();
        let provider = CryptoProvider::get_default().cloned().unwrap_or_else(ring);
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|cause| error!(Unsupported, "cannot use TLS: {cause}"))?
            .with_root_certificates(roots)
            .with_no_client_auth();
        Ok(Self(config.into(), name))
    }

    pub(super) fn over(&self, mut socket: Socket) -> io::Result<Stream> {
        let connection = ClientConnection::new(self.0.clone(), self.1.clone());
        let mut connection = connection.map_err(io::Error::other)?;
        connection.complete_io(&mut socket)?;
        Ok(StreamOwned::new(connection, socket))
    }
}
