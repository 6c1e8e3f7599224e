-- The strict state monad.
module Control.Monad.Trans.State.Strict where

import Control.Applicative (Alternative (empty, (<|>)))
import Control.Monad (MonadPlus, ap)
import Control.Monad.Trans.Class
import Data.Functor.Identity
import Prelude

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  fmap f step = StateT (fmap (\(x, s) -> (f x, s)) . runStateT step)

instance Monad m => Applicative (StateT s m) where
  pure = state . (,)
  (<*>) = ap

instance Monad m => Monad (StateT s m) where
  step >>= next = StateT $ \start -> do
    (x, s) <- runStateT step start
    runStateT (next x) s

instance MonadFail m => MonadFail (StateT s m) where
  fail = StateT . const . fail

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (const empty)
  x <|> y = StateT (\s -> runStateT x s <|> runStateT y s)

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadTrans (StateT s) where
  lift inner = StateT (\s -> inner >>= \x -> return (x, s))

state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (return . f)

get :: Monad m => StateT s m s
get = gets id

gets :: Monad m => (s -> a) -> StateT s m a
gets view = state (\s -> (view s, s))

put :: Monad m => s -> StateT s m ()
put = modify . const

modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT step = fmap fst . runStateT step

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT step = fmap snd . runStateT step

runState :: State s a -> s -> (a, s)
runState step = runIdentity . runStateT step

evalState :: State s a -> s -> a
evalState step = fst . runState step

execState :: State s a -> s -> s
execState step = snd . runState step
