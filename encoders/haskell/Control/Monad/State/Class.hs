-- The operations of the state monads. They work only where the state is the outermost layer.
module Control.Monad.State.Class (MonadState (..), gets, modify, modify') where

import qualified Control.Monad.Trans.State as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import Prelude

class MonadState t where
  state :: Monad m => (s -> (a, s)) -> t s m a

  get :: Monad m => t s m s
  get = gets id

  put :: Monad m => s -> t s m ()
  put = modify . const

instance MonadState Lazy.StateT where
  state = Lazy.state

instance MonadState Strict.StateT where
  state = Strict.state

gets :: (MonadState t, Monad m) => (s -> a) -> t s m a
gets view = state (\s -> (view s, s))

modify, modify' :: (MonadState t, Monad m) => (s -> s) -> t s m ()
modify f = state (\s -> ((), f s))
modify' f = state (\s -> (,) () $! f s)
