{-# LANGUAGE NoImplicitPrelude #-}

-- The lazy state monad. There is no MonadState, so its operations work on StateT alone.
module Control.Monad.State (module Exported) where

import Control.Monad as Exported
import Control.Monad.Trans.Class as Exported
import Control.Monad.Trans.State as Exported
import Data.Function as Exported (fix)
