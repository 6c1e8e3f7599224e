{-# LANGUAGE CPP #-}

-- | Lets GHC interpret foreign imports without a C compiler, which a worker could not start.
module Satsy.Foreign (withoutStubs) where

import GHC (DynFlags (..))
#if __GLASGOW_HASKELL__ < 902
import Data.Bifunctor (first)
import GHC.Driver.Hooks (Hooks (..))
import GHC.Driver.Types (ForeignStubs (NoStubs), HscEnv (..))
import GHC.HsToCore.Foreign.Decl (dsForeigns)
import GHC.Tc.Utils.Monad (updTopEnv)
#endif

-- | GHC 9.0 compiles a stub in C for any module with a foreign declaration, even an empty one.
withoutStubs :: DynFlags -> DynFlags
#if __GLASGOW_HASKELL__ < 902
withoutStubs = hooked (Just (fmap (first (const NoStubs)) . updTopEnv unhooked . dsForeigns))
  where
    hooked hook flags = flags {hooks = (hooks flags) {dsForeignsHook = hook}}
    unhooked session = session {hsc_dflags = hooked Nothing (hsc_dflags session)}
#else
withoutStubs = id
#endif
